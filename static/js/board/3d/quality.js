/**
 * Adaptive 3D quality: the resolution follows the frame rate. There is no DOM here.
 * @typedef {object} Grade
 * @property {number} resolution the share of the screen's pixels, each way
 * @property {boolean} mirrored whether balls are seen in one another
 */

/** @type {Grade[]} the best first */
export const GRADES = [
  { resolution: 1, mirrored: true },
  { resolution: 0.8, mirrored: true },
  { resolution: 0.62, mirrored: false },
  { resolution: 0.48, mirrored: false },
  { resolution: 0.36, mirrored: false },
];
/** Pixels for each CSS pixel, beyond which nobody sees the difference. */
const FINEST = 2;

/** Pixels drawn for each CSS pixel. @param {Grade} grade @param {number} screen the screen's own */
export const densityAt = ({ resolution }, screen) =>
  Math.min(FINEST, resolution * Math.min(FINEST, screen));

/** Seconds a frame. A screen that saves power at 30 frames a second is not slow. */
const [SLOW, CRAWLING, BRISK] = [1 / 27, 1 / 10, 1 / 52];
/** A verdict needs this many frames and this many seconds of them. */
const [FRAMES, SECONDS] = [3, 0.4];
/** Brisk verdicts in a row before a better grade is tried. It doubles at each fall. */
const VERDICTS_TO_RISE = 4;

export class Quality {
  #level = 0;
  /** @type {number[]} */
  #frames = [];
  #brisk = 0;
  #verdictsToRise = VERDICTS_TO_RISE;

  get grade() {
    return GRADES[this.#level];
  }

  /** @param {number} seconds from the start of one frame until the browser was ready for another */
  note(seconds) {
    const frames = this.#frames;
    frames.push(seconds);
    if (frames.length < FRAMES || frames.reduce((sum, each) => sum + each) < SECONDS) return;
    // The median, so that one pause (a hidden tab, say) counts for nothing.
    const usual = frames.sort((a, b) => a - b)[frames.length >> 1];
    this.#frames = [];
    this.#brisk = usual < BRISK ? this.#brisk + 1 : 0;
    if (usual > SLOW && this.#level < GRADES.length - 1) {
      this.#level = Math.min(GRADES.length - 1, this.#level + (usual > CRAWLING ? 2 : 1));
      this.#verdictsToRise *= 2;
    } else if (this.#brisk >= this.#verdictsToRise && this.#level > 0) {
      this.#level--;
      this.#brisk = 0;
    }
  }
}
