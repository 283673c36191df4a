/**
 * The 2D aiming aids as a texture, projected on to the 3D table from above.
 * @import { Geometry, Point } from "../state/protocol.js"
 * @import { Scene } from "../playback/scene.js"
 * @import { Light } from "./light.js"
 * @import { Sight } from "./sight.js"
 */
import { blankPen, enterTable, wipe } from "../2d/canvas.js";
import { drawUnderBalls } from "../2d/chalk.js";
import { rimOf, View } from "../2d/view.js";
import { clamp } from "../state/vectors.js";
import { textureOf } from "./meshes.js";
import { densityAt, GRADES } from "./quality.js";
import { extentOf } from "./stances.js";

/** Pixels along the sheet, at the least and the most. */
const [SMALLEST, LARGEST] = [1024, 2560];
/** Metres that a CSS pixel of chalk stands for, from close behind the cue. */
const CLOSE_PIXEL = 0.002;

export class Sheet {
  #drawn = "";

  /** @param {Geometry} geometry @param {View} whole @param {Light} light */
  constructor(geometry, whole, light) {
    const rim = rimOf(geometry);
    const [long, short] = [geometry.length + 2 * rim, geometry.width + 2 * rim];
    const density = densityAt(GRADES[0], devicePixelRatio);
    const along = Math.round(clamp(1.4 * long * whole.scale * density, SMALLEST, LARGEST));
    const across = Math.ceil((along * short) / long);
    const [width, height] = whole.upright ? [across, along] : [along, across];
    this.box = { x: 0, y: 0, width, height };
    this.geometry = geometry;
    this.light = light;
    this.pen = blankPen(width, height);
    this.texture = Object.assign(textureOf(this.pen), { premultiplyAlpha: true, flipY: false });
    light.chalk.value?.dispose();
    light.chalk.value = this.texture;
  }

  /**
   * Draws and uploads it again only if it would differ, which during a shot it seldom does.
   * @param {Scene} scene @param {Sight} sight @param {DOMRect} floor
   * @param {boolean} roving the camera is on the move, so the sheet keeps to the whole table
   */
  draw(scene, sight, floor, roving) {
    const view = new View(this.geometry, this.box, undefined, this.#lens(sight, floor, roving));
    const pixel = roving ? Math.max(CLOSE_PIXEL, 1.1 / view.scale) : 1 / sight.scale;
    const { config, balls, stick, flashes, odds, moving, ...marks } = scene;
    const { marked, called, callable, picked, sought } = scene;
    const ringed = [...marked, called?.ball, picked, ...(callable?.balls ?? []), ...sought.balls];
    const places = balls.filter(({ name }) => ringed.includes(name)).map(({ at }) => at);
    const picture = JSON.stringify([marks, places, view.matrix, pixel]);
    if (picture === this.#drawn) return;
    this.#drawn = picture;

    const { pen, box } = this;
    wipe(pen);
    pen.save();
    enterTable(pen, view);
    drawUnderBalls(pen, scene, pixel);
    pen.restore();
    this.texture.needsUpdate = true;
    const [a, b, c, d, e, f] = view.matrix.map(
      (term, at) => term / (at % 2 ? box.height : box.width),
    );
    this.light.chalkPlace.value.set(a, c, e, b, d, f, 0, 0, 1);
  }

  /** The part of the table that is in sight. @param {Sight} sight @param {DOMRect} floor @param {boolean} roving */
  #lens(sight, { left, right, top, bottom }, roving) {
    if (roving) return undefined;
    const rim = rimOf(this.geometry);
    const sizes = [this.geometry.length, this.geometry.width];
    const corners = [left, right].flatMap((x) =>
      [top, bottom].map((y) => sight.toTable([x, y], 0)),
    );
    const spans = extentOf(corners).map((ends, axis) =>
      ends.map((end) => clamp(end, -rim, sizes[axis] + rim)),
    );
    const zooms = spans.map(([low, high], axis) => (sizes[axis] + 2 * rim) / (high - low + 0.05));
    const centre = /** @type {Point} */ (spans.map(([low, high]) => (low + high) / 2));
    return { zoom: Math.max(1, Math.min(...zooms)), centre };
  }
}
