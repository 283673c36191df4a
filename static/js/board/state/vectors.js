/** Vectors on the cloth. @import { Point } from "./protocol.js" */

/** @type {(a: Point, b: Point) => Point} */
export const minus = (a, b) => [a[0] - b[0], a[1] - b[1]];

/** @type {(a: Point, b: Point) => number} */
export const dot = (a, b) => a[0] * b[0] + a[1] * b[1];

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** @type {(from: Point, direction: Point, length: number) => Point} */
export const along = (from, direction, length) => [
  from[0] + direction[0] * length,
  from[1] + direction[1] * length,
];

/** @type {(angle: number) => Point} */
export const unit = (angle) => [Math.cos(angle), Math.sin(angle)];

/** @type {(from: Point, to: Point) => number} */
export const bearing = (from, to) => Math.atan2(to[1] - from[1], to[0] - from[0]);

/** The same direction, between -π and π. @param {number} angle */
export const wrap = (angle) => Math.atan2(Math.sin(angle), Math.cos(angle));

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.min(high, Math.max(low, value));

/** The point of the edge from `a` to `b` that is nearest. @param {Point} a @param {Point} b @param {Point} point */
export function nearestOn(a, b, point) {
  const edge = minus(b, a);
  return along(a, edge, clamp(dot(minus(point, a), edge) / dot(edge, edge) || 0, 0, 1));
}
