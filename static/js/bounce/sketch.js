/**
 * The player's sketch on a bounce puzzle, as a list of strokes.
 * @import { Point } from "../board/state/protocol.js"
 * @import { Game, Strokes } from "./protocol.js"
 */
import { distance } from "../board/state/vectors.js";
import { withStorage } from "../lib/storage.js";

/** Dots between the points that are kept of a stroke. */
const GRAIN = 0.18;
const FORMAT = 1;

/** The player's drawing, in the board's own bearings. It goes to the server with each guess. */
export class Sketch {
  #key;
  #board;
  #limits;

  /** @param {Game} game */
  constructor({ variant, number, board, chalk, chalk_limits, outcome }) {
    this.#key = `bounce-chalk-${variant}`;
    this.#board = [FORMAT, number, board.entry, board.heading].join();
    this.#limits = chalk_limits;
    /** @type {Strokes} */
    this.strokes = (!outcome && this.#draft()) || chalk;
  }

  /** Start a stroke, if there is chalk left for one. @param {Point} from @param {Point} to */
  begin(from, to) {
    if (this.strokes.length >= this.#limits.strokes || this.#room() < 2) return false;
    this.strokes.push([rounded(from), rounded(to)]);
    return true;
  }

  /** Carry the last stroke on, if there is chalk left. @param {Point} to */
  extend(to) {
    const stroke = this.strokes[this.strokes.length - 1];
    if (distance(stroke[stroke.length - 1], to) < GRAIN) return true;
    if (this.#room() < 1) return false;
    stroke.push(rounded(to));
    return true;
  }

  /** Rub out the latest strokes, and return them. @param {number} count */
  erase(count) {
    const erased = this.strokes.splice(-count);
    this.keep();
    return erased;
  }

  /** Have what was drawn since the last guess survive a reload. */
  keep() {
    const draft = JSON.stringify({ board: this.#board, strokes: this.strokes });
    withStorage((storage) => storage.setItem(this.#key, draft));
  }

  /** @returns {Strokes | null} */
  #draft() {
    try {
      const draft = JSON.parse(withStorage((storage) => storage.getItem(this.#key)) ?? "");
      return draft.board === this.#board ? draft.strokes : null;
    } catch {
      return null;
    }
  }

  #room() {
    return this.#limits.points - this.strokes.flat().length;
  }
}

/** @param {Point} point @returns {Point} */
const rounded = ([x, y]) => [Math.round(100 * x) / 100, Math.round(100 * y) / 100];
