/**
 * The analysis page's state: the selected shot, its review and the better shot.
 * @import { Entry, Match, Server } from "../board/state/review-protocol.js"
 * @import { RecordingPlayer, Role } from "../board/playback/recording-player.js"
 */

import { isError } from "../board/state/stroke-words.js";
import { ShotBrowser } from "../replays/shot-browser.js";
import { Analysis } from "./analysis.js";

/**
 * Going through a finished match with its analysis, and the better shots that this finds.
 * @extends {ShotBrowser<Match>}
 */
export class MatchReview extends ShotBrowser {
  /** @param {Match} match @param {RecordingPlayer} recordingPlayer @param {Server} server @param {() => void} changed */
  constructor(match, recordingPlayer, server, changed) {
    super(match, `/api/matches/${match.id}`, recordingPlayer, server, changed);
    this.analysis = new Analysis(match, server, () => this.refresh());
  }

  get review() {
    return this.analysis.reviews.get(this.shot.number) ?? null;
  }

  /** The index of the next mistake or blunder, going round to the start, or null if there is none. */
  get nextError() {
    const errors = this.match.shots.flatMap(({ number }, index) =>
      isError(this.analysis.reviews.get(number)?.grade) ? index : [],
    );
    return errors.find((index) => index > this.index) ?? errors[0] ?? null;
  }

  /** @override @param {number} number */
  open(number) {
    super.open(number);
    this.analysis.look();
  }

  /** @param {Role} role */
  canWatch(role) {
    return !this.loading && Boolean(this.recordingPlayer.takes[role]);
  }

  /** Asks for a table that begins at the open shot. */
  retry() {
    return this.server.post(`${this.addressOf(this.shot)}/retry`);
  }

  /** @override @param {Entry} shot */
  recordingsOf(shot) {
    const address = this.addressOf(shot);
    const bettered = this.analysis.reviews.get(shot.number)?.better;
    return bettered ? [address, `${address}/better`] : [address];
  }

  /** @override */
  mount() {
    super.mount();
    const recording = this.recordings.get(`${this.addressOf(this.shot)}/better`);
    if (this.loading || !recording || this.recordingPlayer.takes.better) return;
    const { ball, pocket } = this.review?.better ?? {};
    this.recordingPlayer.compare({ recording, ball, pocket });
  }
}
