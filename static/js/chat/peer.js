/**
 * One WebRTC peer connection.
 * @import { Medium } from "./device.js"
 * @import { Signal } from "./protocol.js"
 * @typedef {Partial<Record<Medium, MediaStreamTrack | null>>} Tracks
 */

/** Milliseconds. With no route at all, or a signal lost, a connection never says that it has failed. */
export const CONNECT_WITHIN = 15000;

/** The connection to one other person in the call, by the "perfect negotiation" of the WebRTC standard. */
export class Peer {
  /** @type {Tracks} */
  received = {};
  /** @type {"connecting" | "connected" | "failed"} */
  state = "connecting";
  /** @type {Tracks} */
  #sent = {};
  #offering = false;
  /** Signals are taken one at a time, so each finds the connection as the last one left it. */
  #turn = Promise.resolve();
  #timer = 0;

  /**
   * @param {RTCIceServer[]} iceServers
   * @param {boolean} newcomer opens the negotiation, and prevails if both make an offer at once
   * @param {(signal: Signal) => void} signal
   * @param {() => void} changed
   */
  constructor(iceServers, newcomer, signal, changed) {
    this.newcomer = newcomer;
    this.signal = signal;
    this.changed = changed;
    const connection = new RTCPeerConnection({ iceServers, bundlePolicy: "max-bundle" });
    this.connection = connection;
    connection.onnegotiationneeded = () => this.#offer();
    connection.onconnectionstatechange = () => this.#onState();
    connection.onicecandidate = ({ candidate }) => {
      if (candidate) signal({ candidate: candidate.toJSON() });
    };
    connection.ontrack = ({ track }) => {
      this.received[/** @type {Medium} */ (track.kind)] = track;
      track.onmute = track.onunmute = track.onended = changed;
      changed();
    };
    // Both media are agreed at the start, so that a device comes and goes with no new negotiation.
    if (newcomer) for (const medium of ["audio", "video"]) connection.addTransceiver(medium);
    this.#awaitConnection();
  }

  /** Whether that medium can be getting through. @param {Medium} medium */
  carries(medium) {
    const track = this.received[medium];
    return this.state === "connected" && track?.readyState === "live" && !track.muted;
  }

  /** @param {Tracks} tracks */
  send(tracks) {
    this.#sent = tracks;
    for (const transceiver of this.connection.getTransceivers()) {
      if (transceiver.direction === "recvonly") transceiver.direction = "sendrecv";
      const track = tracks[/** @type {Medium} */ (transceiver.receiver.track.kind)] ?? null;
      // It fails only on a connection that has closed.
      transceiver.sender.replaceTrack(track).catch(() => {});
    }
  }

  /** @param {Signal} signal */
  hear(signal) {
    // What cannot be used belongs to an offer that lost, or is nonsense. If it mattered, the wait runs out.
    this.#turn = this.#turn.then(() => this.#take(signal)).catch(() => {});
    return this.#turn;
  }

  close() {
    clearTimeout(this.#timer);
    this.connection.close();
  }

  async #offer() {
    this.#offering = true;
    try {
      await this.connection.setLocalDescription();
      this.signal({ description: this.connection.localDescription });
    } catch {
      this.#become("failed");
    } finally {
      this.#offering = false;
    }
  }

  /** @param {Signal} signal */
  async #take({ description, candidate }) {
    const { connection } = this;
    if (!description) return connection.addIceCandidate(candidate);
    const offered = description.type === "offer";
    const busy = this.#offering || connection.signalingState !== "stable";
    if (offered && busy && this.newcomer) return;
    await connection.setRemoteDescription(description);
    if (!offered) return;
    this.send(this.#sent);
    await connection.setLocalDescription();
    this.signal({ description: connection.localDescription });
  }

  #onState() {
    const { connectionState } = this.connection;
    if (connectionState === "connected") this.#become("connected");
    else if (this.state === "connected") {
      // One of the two may have changed network.
      this.#become("connecting");
      this.#awaitConnection();
      this.connection.restartIce();
    } else if (connectionState === "failed") this.#become("failed");
  }

  #awaitConnection() {
    this.#timer = setTimeout(() => this.#become("failed"), CONNECT_WITHIN);
  }

  /** @param {Peer["state"]} state */
  #become(state) {
    clearTimeout(this.#timer);
    this.state = state;
    this.changed();
  }
}
