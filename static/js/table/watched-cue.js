/** @import { Aim } from "./protocol.js" */
import { wrap } from "./plane.js";

/** Seconds: a little longer than the gap between two aim messages. */
const GLIDE_TIME = 0.1;

/** Somebody else's cue, gliding between the few positions a second that reach this page. */
export class WatchedCue {
  /** @type {{from: Aim, to: Aim, turn: string, since: number} | null} */
  #glide = null;

  /** @param {Aim} aim @param {string} turn @param {number} now */
  follow(aim, turn, now) {
    this.#glide = { from: this.at(turn, now) ?? aim, to: aim, turn, since: now };
  }

  /** @param {number} now */
  moving(now) {
    return this.#glide !== null && now < this.#glide.since + GLIDE_TIME;
  }

  /** @param {string} turn @param {number} now @returns {Aim | null} */
  at(turn, now) {
    if (this.#glide?.turn !== turn) return null;
    const { from, to, since } = this.#glide;
    if (!this.moving(now)) return to;
    const share = (now - since) / GLIDE_TIME;
    /** @type {(a?: number, b?: number) => number | undefined} */
    const between = (a, b) => (a === undefined || b === undefined ? b : a + (b - a) * share);
    return {
      ...to,
      angle: from.angle + wrap(to.angle - from.angle) * share,
      power: from.power + (to.power - from.power) * share,
      x: between(from.x, to.x),
      y: between(from.y, to.y),
    };
  }
}
