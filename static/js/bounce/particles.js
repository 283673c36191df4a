/**
 * Particle effects: erased chalk, a bounce off a rail, and sparks for a right guess.
 *
 * @import { Point } from "../board/state/protocol.js"
 */
import { along, bearing, distance, unit } from "../board/state/vectors.js";
import { shape } from "../lib/svg.js";

const MOST_PUFFS = 70;

export const isCalm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @param {SVGElement} layer @param {Point[][]} strokes */
export function puff(layer, strokes) {
  const points = strokes.flatMap(dotted);
  const stride = Math.ceil(points.length / MOST_PUFFS);
  for (const [n, at] of points.entries()) {
    if (n % stride) continue;
    const delay = (250 * n) / points.length;
    speck(layer, "cloud", at, { size: 0.3, flight: 0.45, growth: 2.6, delay });
    speck(layer, "grit", at, { size: 0.04, flight: 0.9, growth: 0.6, delay });
  }
}

/** @param {SVGElement} layer @param {Point} at */
export function showImpact(layer, at) {
  speck(layer, "ripple", at, { size: 0.25, flight: 0, growth: 3, delay: 0 });
}

/** @param {SVGElement} layer @param {Point} at */
export function sparkle(layer, at) {
  for (let n = 0; n < 44; n++) {
    speck(layer, "spark", at, { size: 0.1, flight: 2.8, growth: 0.4, delay: 5 * n });
  }
}

/** Points all along a stroke, however few it was drawn with. @param {Point[]} stroke */
const dotted = (stroke) =>
  stroke.slice(1).flatMap((to, n) => {
    const [from, length] = [stroke[n], distance(stroke[n], to)];
    const way = unit(bearing(from, to));
    return Array.from({ length: Math.ceil(3 * length) }, (_, step) => along(from, way, step / 3));
  });

/**
 * @param {SVGElement} layer @param {string} kind @param {Point} at
 * @param {{size: number, flight: number, growth: number, delay: number}} options
 */
function speck(layer, kind, at, { size, flight, growth, delay }) {
  if (isCalm()) return;
  const element = layer.appendChild(shape("circle", { class: kind, r: size }));
  const end = along(at, unit(2 * Math.PI * Math.random()), flight * (0.3 + 0.7 * Math.random()));
  const frames = [
    { transform: `translate(${at[0]}px, ${at[1]}px)`, opacity: 1 },
    { transform: `translate(${end[0]}px, ${end[1]}px) scale(${growth})`, opacity: 0 },
  ];
  const duration = 700 + 500 * Math.random();
  element.animate(frames, { duration, delay, easing: "ease-out" }).onfinish = () =>
    element.remove();
}
