/**
 * @import { Tracks } from "./peer.js"
 * @import { Gathering, Line, Place, Signal } from "./protocol.js"
 *
 * @typedef {object} Voice somebody in the call, as this page really has them
 * @property {number | "me"} key
 * @property {string} username
 * @property {Peer["state"] | "ignored"} state
 * @property {boolean} mic
 * @property {boolean} camera
 * @property {Tracks} tracks to be played
 */
import { Device } from "./device.js";
import { Peer } from "./peer.js";

/** Voice and video among the people at a table, each connected to every other. */
export class Call {
  /** It is `waiting` for the socket to come back. @type {"out" | "joining" | "in" | "waiting"} */
  state = "out";
  mic = new Device("audio", () => this.#share());
  camera = new Device("video", () => this.#share());
  /** By their ids. @type {Map<number, Peer>} */
  peers = new Map();
  #refusal = "";
  #id = 0;
  #attempt = 0;
  #announced = "";
  /** @type {RTCIceServer[]} */
  #iceServers = [];
  /** @type {Pick<Gathering, "call" | "muted" | "blocked">} */
  #here = { call: [], muted: [], blocked: [] };

  /** @param {string} me @param {Line} line @param {() => void} changed */
  constructor(me, line, changed) {
    this.me = me;
    this.line = line;
    this.changed = changed;
  }

  /** This person first. @returns {Voice[]} */
  get voices() {
    if (this.state === "out") return [];
    const state = this.state === "in" ? "connected" : "connecting";
    const tracks = { video: this.camera.track };
    // A second place under one's own name is another tab or a dead socket, and would only echo.
    const others = this.#here.call.filter(({ username }) => username !== this.me);
    return [
      { key: "me", username: this.me, state, ...this.#devices, tracks },
      ...others.map((place) => this.#voiceOf(place)),
    ];
  }

  /** The names of those to whom there is no way through. */
  get unreached() {
    return this.voices.filter(({ state }) => state === "failed").map(({ username }) => username);
  }

  /** @returns {string[]} */
  get troubles() {
    const names = this.unreached.join(" and ");
    const failure = `Could not connect to ${names}. A firewall may be in the way, in which case this site needs a TURN server: tell its admin.`;
    return [this.#refusal, this.mic.trouble, this.camera.trouble, names && failure].filter(Boolean);
  }

  async join() {
    if (!globalThis.RTCPeerConnection) return this.leave("This browser has calls switched off.");
    const attempt = this.#reset("joining");
    this.#announced = JSON.stringify(this.#devices);
    const { ok, content } = await this.line.ask("join_call", this.#devices);
    if (attempt !== this.#attempt) return;
    if (!ok) return this.leave(content.detail);
    this.state = "in";
    this.#id = content.peer;
    this.#iceServers = content.ice_servers;
    try {
      for (const id of content.peers) this.#connect(id, true);
    } catch {
      return this.leave("The browser rejects this site’s STUN or TURN settings: tell its admin.");
    }
    this.#share();
  }

  /** Makes every connection afresh, with the devices as they are. */
  rejoin() {
    this.line.tell("leave_call", {});
    return this.join();
  }

  leave(why = "") {
    if (this.state !== "out") this.line.tell("leave_call", {});
    this.#reset("out", why);
    this.mic.stop();
    this.camera.stop();
  }

  /** The socket is lost, and with it this page's place in the call. */
  suspend() {
    if (this.state !== "out") this.#reset("waiting");
  }

  resume() {
    if (this.state === "waiting") this.join();
  }

  /** @param {Gathering} here */
  follow(here) {
    const gone = this.#here.call.filter(({ peer }) => !here.call.some((now) => now.peer === peer));
    this.#here = here;
    for (const { peer } of gone) {
      if (peer === this.#id)
        return this.leave(
          "You are out of the call: you joined it in another tab, or were blocked or silenced.",
        );
      this.peers.get(peer)?.close();
      this.peers.delete(peer);
    }
    this.#share();
  }

  /** @param {number} from @param {Signal} signal */
  hear(from, signal) {
    if (this.state !== "in") return;
    if (!this.peers.has(from) && signal.description?.type === "offer") {
      this.#connect(from, false);
      this.#share();
    }
    this.peers.get(from)?.hear(signal);
  }

  get #devices() {
    return { mic: this.mic.on, camera: this.camera.on };
  }

  /** @param {Place} place @returns {Voice} */
  #voiceOf({ peer: key, username, mic, camera }) {
    const peer = this.peers.get(key);
    const ignored = [...this.#here.muted, ...this.#here.blocked].includes(username);
    const nothing = { key, username, mic: false, camera: false, tracks: {} };
    if (ignored || !peer) return { ...nothing, state: ignored ? "ignored" : "connecting" };
    // Nobody is heard or seen whose icon says otherwise.
    const [heard, seen] = [mic && peer.carries("audio"), camera && peer.carries("video")];
    const { audio, video } = peer.received;
    const tracks = { audio: mic ? audio : null, video: camera ? video : null };
    return { key, username, state: peer.state, mic: heard, camera: seen, tracks };
  }

  /** @param {number} id @param {boolean} newcomer */
  #connect(id, newcomer) {
    /** @param {Signal} data */
    const signal = (data) => this.line.tell("signal", { to: id, data });
    this.peers.set(id, new Peer(this.#iceServers, newcomer, signal, this.changed));
  }

  /** Sends the devices to everyone who is listed and not blocked, and says which are on. */
  #share() {
    const tracks = { audio: this.mic.track, video: this.camera.track };
    for (const [id, peer] of this.peers) {
      const place = this.#here.call.find((each) => each.peer === id);
      peer.send(place && !this.#here.blocked.includes(place.username) ? tracks : {});
    }
    const devices = JSON.stringify(this.#devices);
    if (this.state === "in" && devices !== this.#announced) {
      this.#announced = devices;
      this.#announce(this.#attempt);
    }
    this.changed();
  }

  /** @param {number} attempt */
  async #announce(attempt) {
    const { ok, content } = await this.line.ask("call_state", this.#devices);
    if (attempt !== this.#attempt) return;
    this.#refusal = ok ? "" : content.detail;
    // The next news of the company brings another try.
    if (!ok) this.#announced = "";
    this.changed();
  }

  /** @param {Call["state"]} state */
  #reset(state, refusal = "") {
    for (const peer of this.peers.values()) peer.close();
    this.peers.clear();
    this.#id = 0;
    this.state = state;
    this.#refusal = refusal;
    this.changed();
    return ++this.#attempt;
  }
}
