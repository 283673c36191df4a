/** @import { Geometry, Point } from "../table/protocol.js" */

/** Metres of wood outside the cushions, and at least this much behind each pocket. */
const [RAIL_WIDTH, BEHIND_POCKET] = [0.078, 0.026];

/** From the cushion noses to the table's outer edge. @param {Geometry} geometry */
export function rimOf({ cushion_depth, pockets }) {
  const reach = Math.max(...pockets.map(({ centre, radius }) => radius - centre[1]));
  return Math.max(cushion_depth + RAIL_WIDTH, reach + BEHIND_POCKET);
}

/**
 * The table seen from above, as large as a box on the screen allows. In a tall box it is turned
 * upright, head end nearest the player. It is turned, never mirrored, or spin would look wrong.
 */
export class View {
  /**
   * @param {Geometry} geometry
   * @param {{x: number, y: number, width: number, height: number}} box CSS pixels
   * @param {[number, number]} [display] the longest and the widest that it may be drawn
   */
  constructor(geometry, box, [longest, widest] = [Infinity, Infinity]) {
    const rim = rimOf(geometry);
    const [long, short] = [geometry.length + 2 * rim, geometry.width + 2 * rim];
    this.upright = box.height > box.width;
    const [across, down] = this.upright ? [short, long] : [long, short];
    /** CSS pixels a metre. */
    this.scale = Math.max(
      1,
      Math.min(box.width / across, box.height / down, longest / long, widest / short),
    );
    const s = this.scale;
    const [a, b, c, d] = this.upright ? [0, -s, -s, 0] : [s, 0, 0, -s];
    const [x, y] = [geometry.length / 2, geometry.width / 2];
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

  /** A direction on the screen, y up, in the table's axes. @param {Point} way @returns {Point} */
  tableWay([right, up]) {
    return this.upright ? [up, -right] : [right, up];
  }

  /** @param {Point} way @returns {Point} */
  screenWay([x, y]) {
    return this.upright ? [-y, x] : [x, y];
  }
}
