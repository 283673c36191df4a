/**
 * The shapes of obstacles and twists.
 * @import { Feature, Geometry, Point } from "./protocol.js"
 * @typedef {{from: Point, to: Point, radius: number}} Capsule a circle, if its ends are the same
 */

/** A feature's one place, or a wall's or portal's two. @param {Feature} feature */
export const endsOf = ({ at, to }) => (to ? [at, to] : [at]);

/** @param {Feature} feature @returns {Capsule[]} */
function capsulesOf(feature) {
  const { kind, at, to, radius } = feature;
  if (kind === "wall" && to) return [{ from: at, to, radius }];
  return endsOf(feature).map((end) => ({ from: end, to: end, radius }));
}

/** @param {Feature[]} features @param {Feature["kind"][]} kinds */
const shapesOf = (features, kinds) =>
  features.filter(({ kind }) => kinds.includes(kind)).flatMap(capsulesOf);

/** What a ball bounces off. @param {Feature[]} features */
export const solidsOf = (features) => shapesOf(features, ["bumper", "wall"]);

/** What a ball's centre falls into. @param {Feature[]} features */
export const openingsOf = (features) => shapesOf(features, ["portal", "pocket"]);

/** Every pocket by its number, an extra one included. @param {Geometry} geometry @param {Feature[]} features */
export const dropsOf = (geometry, features) => [
  ...geometry.pockets,
  ...shapesOf(features, ["pocket"]).map(({ from, radius }) => ({ centre: from, radius })),
];
