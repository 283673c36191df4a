/**
 * Browsing a finished match shot by shot, and fetching each shot's recording.
 * @import { Entry, Match, Replay, Server } from "../board/state/review-protocol.js"
 * @import { Recording, RecordingPlayer } from "../board/playback/recording-player.js"
 * @typedef {ShotBrowser<Match | Replay>} AnyShotBrowser
 */

import { clamp } from "../board/state/vectors.js";
import { isPassing, retrySeconds, troubleOf } from "./retries.js";

/** Seconds between requests for recordings, so that a key held down does not ask for every one. */
const BREATH = 0.1;

/**
 * Going through a match's shots: which is open, and getting its recordings on to the recording player.
 * @template {{players: string[], shots: Entry[]}} Shown
 */
export class ShotBrowser {
  /** Of the open shot, in `match.shots`. */
  index = 0;
  /** Why the open shot's recordings have not come. */
  trouble = "";
  /** By address. @type {Map<string, Recording>} */
  recordings = new Map();
  #fetching = false;
  /** The shot that is on the recording player. @type {Entry | null} */
  #mounted = null;

  /**
   * @param {Shown} match @param {string} address under which the API has its shots
   * @param {RecordingPlayer} recordingPlayer @param {Server} server @param {() => void} changed
   */
  constructor(match, address, recordingPlayer, server, changed) {
    this.match = match;
    this.address = address;
    this.recordingPlayer = recordingPlayer;
    this.server = server;
    this.changed = changed;
  }

  /** @returns {Shown["shots"][number]} */
  get shot() {
    return this.match.shots[this.index];
  }

  /** Whether the table does not show the open shot yet. */
  get loading() {
    return this.#mounted !== this.shot;
  }

  /** Starts at the shot of that number, or else at the first. @param {number} number */
  open(number) {
    this.go(this.match.shots.findIndex((shot) => shot.number === number));
  }

  /** @param {number} index */
  go(index) {
    this.index = clamp(index, 0, this.match.shots.length - 1);
    this.refresh();
  }

  /** @param {Entry} shot */
  addressOf({ number }) {
    return `${this.address}/shots/${number}`;
  }

  /** The addresses of a shot's recordings, the most needed first. @param {Entry} shot */
  recordingsOf(shot) {
    return [this.addressOf(shot)];
  }

  refresh() {
    this.mount();
    this.changed();
    this.#fetch();
  }

  mount() {
    const recording = this.recordings.get(this.addressOf(this.shot));
    if (!recording) return this.recordingPlayer.pause();
    if (this.loading) this.recordingPlayer.show({ played: { recording } });
    this.#mounted = this.shot;
  }

  /** The recording that is needed most: the open shot's, and then the next shot's. */
  get #wanted() {
    return this.match.shots
      .slice(this.index, this.index + 2)
      .flatMap((shot) => this.recordingsOf(shot))
      .find((address) => !this.recordings.has(address));
  }

  async #fetch() {
    if (this.#fetching) return;
    this.#fetching = true;
    for (let address = this.#wanted; address; address = this.#wanted) {
      const answer = await this.server.get(address);
      if (answer.ok) this.recordings.set(address, answer.content);
      this.trouble = troubleOf(answer);
      this.mount();
      this.changed();
      // A refusal stands until the player moves on.
      if (!answer.ok && !isPassing(answer) && address === this.#wanted) break;
      await this.server.wait(isPassing(answer) ? retrySeconds(answer) : BREATH);
    }
    this.#fetching = false;
    if (this.#wanted || !this.trouble) return;
    this.trouble = "";
    this.changed();
  }
}
