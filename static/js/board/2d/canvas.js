/**
 * Canvas 2D drawing helpers.
 * @import { Point } from "../state/protocol.js"
 * @import { View } from "./view.js"
 * @typedef {CanvasRenderingContext2D} Pen
 */

/** @param {number} width @param {number} height @param {CanvasRenderingContext2DSettings} [settings] */
export function blankPen(width, height, settings) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return /** @type {Pen} */ (canvas.getContext("2d", settings));
}

/** @param {Pen} pen */
export function wipe(pen) {
  pen.save();
  pen.resetTransform();
  pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
  pen.restore();
}

/** From here on the pen works in metres on the table. @param {Pen} pen @param {View} view */
export function enterTable(pen, { matrix: [a, b, c, d, e, f] }) {
  pen.transform(a, b, c, d, e, f);
}

/** @param {Pen} pen @param {Point} centre @param {number} radius */
export function circle(pen, [x, y], radius) {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
}

/** @param {Pen} pen @param {Point[]} points */
export function polyline(pen, points) {
  pen.beginPath();
  for (const [x, y] of points) pen.lineTo(x, y);
}

/** @param {Pen} pen @param {string | CanvasGradient | CanvasPattern} style */
export function fill(pen, style) {
  pen.fillStyle = style;
  pen.fill();
}

/** @param {Pen} pen @param {string | CanvasGradient} style @param {number} width */
export function stroke(pen, style, width) {
  pen.strokeStyle = style;
  pen.lineWidth = width;
  pen.stroke();
}

/** @param {CanvasGradient} gradient @param {[number, string][]} stops */
function withStops(gradient, stops) {
  for (const [offset, colour] of stops) gradient.addColorStop(offset, colour);
  return gradient;
}

/** @param {Pen} pen @param {Point} from @param {Point} to @param {[number, string][]} stops */
export const linear = (pen, from, to, stops) =>
  withStops(pen.createLinearGradient(...from, ...to), stops);

/** @param {Pen} pen @param {Point} centre @param {number} radius @param {[number, string][]} stops */
export const radial = (pen, centre, radius, stops) =>
  withStops(pen.createRadialGradient(...centre, 0, ...centre, radius), stops);

/**
 * Whatever `draw` paints casts a shadow. Canvas shadows ignore the transform, so they fall the same
 * way on the screen however the table is turned.
 * @param {Pen} pen
 * @param {{colour: string, blur: number, drop: number}} shadow lengths in the pen's present units
 * @param {() => void} draw
 */
export function withShadow(pen, { colour, blur, drop }, draw) {
  const { a, b } = pen.getTransform();
  const pixels = Math.hypot(a, b);
  pen.save();
  pen.shadowColor = colour;
  pen.shadowBlur = blur * pixels;
  pen.shadowOffsetX = 0.5 * drop * pixels;
  pen.shadowOffsetY = drop * pixels;
  draw();
  pen.restore();
}

/** Repeatable noise from 0 to 1, so that the grain does not crawl when the window is resized. */
export function noise(seed = 1) {
  let state = seed;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}
