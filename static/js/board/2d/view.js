/**
 * The 2D projection between table coordinates and screen pixels.
 * @import { Geometry, Point } from "../state/protocol.js"
 * @typedef {{x: number, y: number, width: number, height: number}} Box CSS pixels
 *
 * @typedef {object} Lens
 * @property {number} zoom how much larger
 * @property {Point} centre the point in the box's middle
 * @property {boolean} [roams] over all of the box, which a picture in perspective fills
 */
import { clamp } from "../state/vectors.js";

/** Metres of wood outside the cushions, and at least this much behind each pocket. */
const [RAIL_WIDTH, BEHIND_POCKET] = [0.078, 0.026];
/** CSS pixels of floor that a zoomed view may show, so that there is some cue to take hold of. */
const ELBOW_ROOM = 40;

/** From the cushion noses to the table's outer edge. @param {Geometry} geometry */
export function rimOf({ cushion_depth, pockets }) {
  const reach = Math.max(...pockets.map(({ centre, radius }) => radius - centre[1]));
  return Math.max(cushion_depth + RAIL_WIDTH, reach + BEHIND_POCKET);
}

/** How far inside a box a pixel is. @param {Box} box @param {Point} pixel */
export const depthIn = ({ x, y, width, height }, [left, top]) =>
  Math.min(left - x, x + width - left, top - y, y + height - top);

/**
 * The table seen from above, as large as a box on the screen allows. In a tall box it is turned
 * upright, head end nearest the player. It is turned, never mirrored, or spin would look wrong.
 */
export class View {
  /**
   * @param {Geometry} geometry
   * @param {Box} box
   * @param {[number, number]} [display] the longest and the widest that it may be drawn
   * @param {Lens} [lens] its centre is moved if the table would drift out of the box
   */
  constructor(geometry, box, [longest, widest] = [Infinity, Infinity], lens = undefined) {
    const rim = rimOf(geometry);
    const [long, short] = [geometry.length + 2 * rim, geometry.width + 2 * rim];
    this.upright = box.height > box.width;
    const [across, down] = this.upright ? [short, long] : [long, short];
    const fitted = Math.min(box.width / across, box.height / down, longest / long, widest / short);
    this.box = box;
    this.zoom = lens?.zoom ?? 1;
    /** CSS pixels a metre. */
    this.scale = this.zoom * Math.max(1, fitted);
    const s = this.scale;
    const [a, b, c, d] = this.upright ? [0, -s, -s, 0] : [s, 0, 0, -s];
    const room = this.upright ? [box.height, box.width] : [box.width, box.height];
    const [x, y] = [geometry.length, geometry.width].map((size, axis) => {
      if (!lens || lens.zoom === 1) return size / 2;
      const spare = ELBOW_ROOM * Math.min(1, lens.zoom - 1);
      const half = lens.roams ? (lens.zoom * room[axis]) / (2 * s) : size / 2 + rim + spare / s;
      const reach = Math.max(0, half - room[axis] / (2 * s));
      return clamp(lens.centre[axis], size / 2 - reach, size / 2 + reach);
    });
    /** @type {Point} */
    this.centre = [x, y];
    const [left, top] = [box.x + box.width / 2, box.y + box.height / 2];
    /** Table to screen, in the order that a canvas takes. */
    this.matrix = [a, b, c, d, left - a * x - c * y, top - b * x - d * y];
  }

  /** @param {Point} point @returns {Point} */
  toScreen([x, y]) {
    const [a, b, c, d, e, f] = this.matrix;
    return [a * x + c * y + e, b * x + d * y + f];
  }

  /** @param {Point} pixel @returns {Point} */
  toTable([left, top]) {
    const [a, b, c, d, e, f] = this.matrix;
    const determinant = a * d - b * c;
    const [x, y] = [left - e, top - f];
    return [(d * x - c * y) / determinant, (a * y - b * x) / determinant];
  }

  /** @param {Point} point @param {number} margin CSS pixels inside the box */
  shows(point, margin = 0) {
    return depthIn(this.box, this.toScreen(point)) >= margin;
  }

  /**
   * The transform that carries a picture made for this view on to another of the same box.
   * @param {View} other @returns {[number, number, number, number, number, number]}
   */
  stretchTo(other) {
    const k = other.scale / this.scale;
    return [k, 0, 0, k, other.matrix[4] - k * this.matrix[4], other.matrix[5] - k * this.matrix[5]];
  }

  /** A direction on the screen, y up, in the table's axes. @param {Point} way @returns {Point} */
  tableWay([right, up]) {
    return this.upright ? [up, -right] : [right, up];
  }

  /** @param {Point} way @returns {Point} */
  screenWay([x, y]) {
    return this.upright ? [-y, x] : [x, y];
  }
}
