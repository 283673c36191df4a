/**
 * The state of a shared replay's page.
 * @import { Replay, Server } from "../board/state/review-protocol.js"
 * @import { RecordingPlayer } from "../board/playback/recording-player.js"
 */
import { ShotBrowser } from "./shot-browser.js";

/** Seconds for which the referee's words are left to be read before the next shot. */
const INTERVAL = 1.6;

/**
 * Watching what a link shows. A shot that plays to its end is followed by the next.
 * @extends {ShotBrowser<Replay>}
 */
export class SharedReplay extends ShotBrowser {
  playsOn = true;
  /** Whether the open shot is to play as soon as its recording has come. */
  #cued = false;
  #wasPlaying = false;
  /** Counts the moves, so that an interval knows if it has been overtaken. */
  #moves = 0;

  /** @param {Replay} replay @param {RecordingPlayer} recordingPlayer @param {Server} server @param {() => void} changed */
  constructor(replay, recordingPlayer, server, changed) {
    super(replay, `/api/shares/${replay.code}`, recordingPlayer, server, changed);
  }

  /** Whether the open shot has been watched to its end. */
  get isOver() {
    return !this.loading && this.recordingPlayer.time >= this.recordingPlayer.length;
  }

  get score() {
    return this.isOver ? this.shot.after : this.shot.before;
  }

  /** Stepping while the match plays keeps it playing. @override @param {number} index */
  go(index) {
    this.#moves += 1;
    this.#cued ||= this.recordingPlayer.playing && index !== this.index;
    super.go(index);
  }

  /** Plays the open shot from its start, once it can. */
  roll() {
    this.#cued = true;
    this.mount();
  }

  /** @override */
  mount() {
    super.mount();
    if (this.loading || !this.#cued) return;
    this.#cued = false;
    this.recordingPlayer.watch("played");
  }

  /** To be called after every frame. */
  async follow() {
    const hasEnded = this.#wasPlaying && this.isOver;
    this.#wasPlaying = this.recordingPlayer.playing;
    if (!hasEnded || this.index === this.match.shots.length - 1) return;
    const move = ++this.#moves;
    await this.server.wait(this.shot.afterwards ? 2 * INTERVAL : INTERVAL);
    if (move !== this.#moves || !this.isOver || !this.playsOn) return;
    this.go(this.index + 1);
    this.roll();
  }
}
