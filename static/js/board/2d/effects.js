/**
 * Visual effects over the balls: a bomb's fuse, its blast, and a portal's flash.
 * Pens are in metres; `pixel` is one CSS pixel.
 * @import { Point } from "../state/protocol.js"
 * @import { Scene } from "../playback/scene.js"
 * @import { Pen } from "./canvas.js"
 */
import { along, unit } from "../state/vectors.js";
import { circle, fill, noise, radial, stroke } from "./canvas.js";

/** @param {Pen} pen @param {Point} centre @param {number} from @param {number} to @param {number} count */
function rays(pen, centre, from, to, count) {
  const random = noise(11);
  pen.beginPath();
  for (let ray = 0; ray < count; ray++) {
    const way = unit((2 * Math.PI * (ray + 0.6 * random())) / count);
    const share = 0.6 + 0.4 * random();
    pen.moveTo(...along(centre, way, from * share));
    pen.lineTo(...along(centre, way, to * share));
  }
}

/** @param {Pen} pen @param {Scene} scene @param {number} pixel */
export function drawFuses(pen, { features, balls, config }, pixel) {
  const radius = config.geometry.ball_radius;
  for (const { kind, ball } of features) {
    const at = kind === "bomb" && balls.find(({ name }) => name === ball)?.at;
    if (!at) continue;
    circle(pen, at, radius + pixel);
    stroke(pen, "#ff5a1f", 2 * pixel);
    const spark = along(at, unit(0.5), 2.1 * radius);
    pen.beginPath();
    pen.moveTo(...along(at, unit(0.9), 0.9 * radius));
    pen.quadraticCurveTo(...along(at, unit(1), 1.9 * radius), ...spark);
    stroke(pen, "#2a1a0c", 0.3 * radius);
    stroke(pen, "#e0c690", 0.16 * radius);
    rays(pen, spark, 0, 0.75 * radius, 9);
    stroke(pen, "#ffd15c", 1.2 * pixel);
    circle(pen, spark, 0.18 * radius);
    fill(pen, "#fffbe8");
  }
}

/** @param {Pen} pen @param {Scene} scene @param {number} pixel */
export function drawFlashes(pen, { flashes }, pixel) {
  for (const { kind, at, radius, age } of flashes) {
    const spread = 1 - (1 - age) ** 3;
    const reach = radius * (kind === "blast" ? 0.1 + spread : 1 + spread);
    pen.globalAlpha = 1 - age ** 2;
    circle(pen, at, reach);
    const [core, edge] = kind === "blast" ? ["#ffd94a", "#ff4a12"] : ["#cfeaff", "#8a7bff"];
    fill(
      pen,
      radial(pen, at, reach, [
        [0, "#ffffff"],
        [0.35, core],
        [0.75, `${edge}d8`],
        [1, `${edge}20`],
      ]),
    );
    stroke(pen, "#fff6e090", (0.5 + 1.5 * (1 - age)) * pixel);
    if (kind !== "blast") continue;
    rays(pen, at, 1.1 * reach, 1.5 * reach, 22);
    stroke(pen, "#ffd15c", 2 * pixel);
  }
  pen.globalAlpha = 1;
}
