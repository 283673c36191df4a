/**
 * Bumpers and walls, which stand on the cloth, and an extra pocket, which is sunk in it. Every other
 * feature lies flat, and is drawn in chalk.
 * @import { Vector } from "../state/attitude.js"
 * @import { Capsule } from "../state/features.js"
 * @import { Feature, Geometry, Point } from "../state/protocol.js"
 * @import { Light } from "./light.js"
 * @import { Skin } from "./shapes.js"
 */
import { dropsOf, solidsOf } from "../state/features.js";
import { along, bearing, unit } from "../state/vectors.js";
import { obstacleHeight } from "./heights.js";
import { Group } from "./library.js";
import { meshOf } from "./meshes.js";
import { cupOf, steps, turned } from "./shapes.js";
import { BRASS, leather, plain } from "./surfaces.js";

/** Shares of the radius and of the height. The rubber is widest where a ball meets it. @type {Point[][]} */
// biome-ignore format: a profile reads better in rows
const [RUBBER, SPINE] = [
  [[0.7, 0.14], [0.9, 0.24], [1, 0.45], [1, 0.66], [0.9, 0.82], [0.6, 0.88]],
  [[0.9, 0], [0.9, 0.08], [0.66, 0.16], [0.66, 0.88], [0.62, 0.94], [0.4, 0.99], [0.01, 1.02]],
];

/** Shares of the radius, and metres: a collar that is low enough to roll over. @type {Point[]} */
// biome-ignore format: as above
const COLLAR = [[1.22, 0], [1.18, 0.002], [1.08, 0.0025], [1, 0.001], [0.97, -0.004], [0.97, -0.012]];

/**
 * The bed is not cut for a pocket that comes and goes. An unseen lid keeps the cloth from being
 * drawn there, so whatever shows through the hole must be drawn before the lid.
 */
export const BEFORE_LID = -2;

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

/** @param {{centre: Point, radius: number}} drop @param {Light} light */
function sink(drop, light) {
  const { centre, radius } = drop;
  /** @param {Point[]} profile */
  const round = (profile) =>
    turned(
      centre,
      profile.map(([out, z]) => [out * radius, z]),
      48,
    );
  const cup = meshOf([cupOf(drop)], leather(light));
  const collar = meshOf([round(COLLAR)], plain(light, BRASS, { blur: 0.15, metal: 0.8 }));
  const lid = meshOf(
    [
      round([
        [1.03, 0.0012],
        [0, 0.0012],
      ]),
    ],
    plain(light, BRASS),
  );
  lid.material.colorWrite = false;
  cup.renderOrder = collar.renderOrder = BEFORE_LID;
  lid.renderOrder = BEFORE_LID + 1;
  return [cup, collar, lid];
}

/** @param {Feature[]} features @param {Geometry} geometry @param {Light} light */
export function buildObstacles(features, geometry, light) {
  const extras = dropsOf(geometry, features).slice(geometry.pockets.length);
  const group = new Group();
  for (const drop of extras) group.add(...sink(drop, light));
  const solids = solidsOf(features);
  /** @param {Point[]} profile */
  const skins = (profile) => solids.map((each) => skinOf(each, profile, obstacleHeight(geometry)));
  if (solids.length === 0) return group;
  return group.add(
    meshOf(skins(RUBBER), plain(light, "#c42c20", { blur: 0.2 })),
    meshOf(skins(SPINE), plain(light, BRASS, { blur: 0.15, metal: 0.8 })),
  );
}
