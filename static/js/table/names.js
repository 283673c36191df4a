/**
 * What balls, pockets and calls are named in words.
 * @import { Geometry, Point } from "./protocol.js"
 */

/** @type {Record<string, string>} */
export const OPTION_NAMES = { safety: "Safety", push_out: "Push out" };

/** One red is like another. @param {string} ball */
export const ballName = (ball) => ball.replace(/(?<=[a-z])\d+$/, "");

/**
 * A pocket as this player sees it, which depends on how their screen has turned the table.
 * @param {Geometry} geometry @param {number} pocket @param {(point: Point) => Point} toScreen
 */
export function pocketName({ pockets, length, width }, pocket, toScreen) {
  const [middle, corner] = [toScreen([length / 2, width / 2]), toScreen([0, 0])];
  const place = toScreen(pockets[pocket].centre);
  /** @type {(axis: number, low: string, high: string) => string} */
  const side = (axis, low, high) => {
    const share = (place[axis] - middle[axis]) / Math.abs(corner[axis] - middle[axis]);
    return Math.abs(share) < 0.5 ? "middle" : share < 0 ? low : high;
  };
  return `${side(1, "top", "bottom")} ${side(0, "left", "right")}`;
}
