/**
 * Bumpers and walls, which stand on the cloth. Every other feature lies flat, and is drawn in chalk.
 * @import { Vector } from "../table/attitude.js"
 * @import { Capsule } from "../table/features.js"
 * @import { Feature, Geometry, Point } from "../table/protocol.js"
 * @import { Light } from "./light.js"
 * @import { Skin } from "./shapes.js"
 */
import { solidsOf } from "../table/features.js";
import { along, bearing, unit } from "../table/plane.js";
import { obstacleHeight } from "./heights.js";
import { Group } from "./library.js";
import { meshOf } from "./meshes.js";
import { steps } from "./shapes.js";
import { BRASS, plain } from "./surfaces.js";

/** Shares of the radius and of the height. The rubber is widest where a ball meets it. @type {Point[][]} */
// biome-ignore format: a profile reads better in rows
const [RUBBER, SPINE] = [
  [[0.7, 0.14], [0.9, 0.24], [1, 0.45], [1, 0.66], [0.9, 0.82], [0.6, 0.88]],
  [[0.9, 0], [0.9, 0.08], [0.66, 0.16], [0.66, 0.88], [0.62, 0.94], [0.4, 0.99], [0.01, 1.02]],
];

/** @param {Capsule} capsule @param {Point[]} profile @param {number} height @returns {Skin} */
function skinOf({ from, to, radius }, profile, height) {
  const start = bearing(from, to) - Math.PI / 2;
  const skin = [to, from].flatMap((end, half) =>
    steps(14, half, half + 1).map((turn) => {
      const way = unit(start + turn * Math.PI);
      return profile.map(
        ([out, up]) => /** @type {Vector} */ ([...along(end, way, out * radius), up * height]),
      );
    }),
  );
  return [...skin, skin[0]];
}

/** @param {Feature[]} features @param {Geometry} geometry @param {Light} light */
export function buildObstacles(features, geometry, light) {
  const solids = solidsOf(features);
  /** @param {Point[]} profile */
  const skins = (profile) => solids.map((each) => skinOf(each, profile, obstacleHeight(geometry)));
  if (solids.length === 0) return new Group();
  return new Group().add(
    meshOf(skins(RUBBER), plain(light, "#c42c20", { blur: 0.2 })),
    meshOf(skins(SPINE), plain(light, BRASS, { blur: 0.15, metal: 0.8 })),
  );
}
