/**
 * Editing a layout of balls by hand.
 * @import { Lie } from "../state/guide.js"
 * @import { Point } from "../state/protocol.js"
 *
 * @typedef {object} Bench Whatever keeps the balls that are being placed.
 * @property {() => Record<string, Point>} laid where it has them
 * @property {() => Lie} lie the table as it is shown
 * @property {(balls: Record<string, Point>) => Promise<unknown>} lay settles once `laid` is up to date
 * @property {() => void} changed
 */

import { freePlace, wholeTable } from "../state/placement.js";
import { along, distance, unit } from "../state/vectors.js";
import { nextIn } from "./caller.js";

/** Radians. Steps of this angle spread places evenly round a spiral. */
const GOLDEN_ANGLE = 2.39996;

/** Picking, moving, adding and removing balls by hand, in free practice and in the puzzle maker. */
export class Placer {
  /** The ball that the arrow keys move and Remove takes off. @type {string | null} */
  picked = null;
  /** The layout until the bench has it. @type {Record<string, Point> | null} */
  #draft = null;
  /** @type {Record<string, Point> | null} */
  #sent = null;

  /** @param {Bench} bench */
  constructor(bench) {
    this.bench = bench;
  }

  get balls() {
    return this.#draft ?? this.bench.laid();
  }

  get canRemove() {
    return this.picked !== null && this.picked !== "cue" && this.picked in this.balls;
  }

  /** @param {string | null} ball */
  pick(ball) {
    this.picked = ball;
    this.bench.changed();
  }

  /** @param {1 | -1} way */
  pickNext(way) {
    this.pick(nextIn(Object.keys(this.balls), this.picked ?? "", way));
  }

  /** @param {Point} point @param {number} reach metres beyond a ball's edge */
  ballAt(point, reach) {
    const gap = (/** @type {string} */ name) => distance(point, this.balls[name]);
    const [nearest] = Object.keys(this.balls).sort((a, b) => gap(a) - gap(b));
    return gap(nearest) < this.bench.lie().geometry.ball_radius + reach ? nearest : null;
  }

  /** Moves the picked ball as near to there as it can go. @param {Point} wanted */
  move(wanted) {
    const place = this.picked && this.#placeFor(this.picked, wanted);
    if (!this.picked || !place) return;
    this.#draft = { ...this.balls, [this.picked]: place };
    this.bench.changed();
  }

  putDown() {
    if (this.#draft && this.#draft !== this.#sent) this.lay(this.#draft);
  }

  /** Forgets a move that has not been put down. */
  putBack() {
    this.#draft = this.#sent;
    this.bench.changed();
  }

  /** Puts a spare ball on the nearest free cloth. @param {string} ball @param {Point} [near] or else the middle */
  add(ball, near) {
    const { length, width, ball_radius } = this.bench.lie().geometry;
    for (let step = 0; step < 200; step++) {
      const out = 2 * ball_radius * Math.sqrt(step);
      const wanted = along(near ?? [length / 2, width / 2], unit(step * GOLDEN_ANGLE), out);
      const place = this.#placeFor(ball, wanted);
      if (!place) continue;
      this.picked = ball;
      return this.lay({ ...this.balls, [ball]: place });
    }
  }

  remove() {
    if (!this.canRemove) return;
    const { [this.picked ?? ""]: _, ...rest } = this.balls;
    this.picked = null;
    this.lay(rest);
  }

  clear() {
    this.lay({ cue: this.balls.cue });
  }

  /** @param {Record<string, Point>} balls */
  lay(balls) {
    this.#draft = this.#sent = balls;
    this.bench.changed();
    this.bench.lay(balls).then(() => {
      if (this.#sent === balls) this.#sent = null;
      if (this.#draft === balls) this.#draft = null;
      this.bench.changed();
    });
  }

  /** @param {string} ball @param {Point} wanted */
  #placeFor(ball, wanted) {
    const lie = this.bench.lie();
    return freePlace(lie, wholeTable(lie.geometry), ball, wanted);
  }
}
