/**
 * @import { Config, Point } from "../table/protocol.js"
 * @import { Scene } from "../table/scene.js"
 *
 * @typedef {object} Renderer All that the page and its input know of how the table is drawn.
 * @property {(config: Config) => void} fit after a change of size, density or table
 * @property {(scene: Scene) => void} draw
 * @property {(pixel: Point) => Point} toTable from the window's CSS pixels to the cloth
 * @property {(point: Point) => Point} toScreen
 */
import { BallPainter } from "./balls.js";
import { drawBed } from "./bed.js";
import { blankPen, enterTable } from "./canvas.js";
import { drawOverBalls, drawUnderBalls } from "./chalk.js";
import { drawRails } from "./rails.js";
import { drawStick } from "./stick.js";
import { View } from "./view.js";

/**
 * The table from above in Canvas 2D: the furniture is painted once, and what moves on a second
 * canvas over it. Both are larger than the stage, so that the cue can reach past the rails.
 * @implements {Renderer}
 */
export class FlatRenderer {
  #furniture = blankPen(1, 1);
  #pen = blankPen(1, 1);
  #view;
  #balls;

  /**
   * @param {HTMLElement} floor what the canvases cover
   * @param {HTMLElement} stage the part of it in which the table stands
   * @param {Config} config
   */
  constructor(floor, stage, config) {
    this.floor = floor;
    this.stage = stage;
    floor.replaceChildren(this.#furniture.canvas, this.#pen.canvas);
    [this.#view, this.#balls] = this.#build(config);
  }

  /** @param {Config} config */
  fit(config) {
    [this.#view, this.#balls] = this.#build(config);
  }

  /** @param {Scene} scene */
  draw(scene) {
    const pen = this.#pen;
    const view = this.#view;
    pen.save();
    pen.resetTransform();
    pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
    pen.restore();

    pen.save();
    enterTable(pen, view);
    drawUnderBalls(pen, scene, 1 / view.scale);
    pen.restore();
    this.#balls.draw(pen, scene.balls);
    pen.save();
    enterTable(pen, view);
    drawOverBalls(pen, scene, 1 / view.scale);
    if (scene.stick) drawStick(pen, scene.stick, scene.config.geometry.ball_radius, view);
    pen.restore();
  }

  /** @param {Point} pixel */
  toTable(pixel) {
    return this.#view.toTable(pixel);
  }

  /** @param {Point} point */
  toScreen(point) {
    return this.#view.toScreen(point);
  }

  /** @param {Config} config @returns {[View, BallPainter]} */
  #build(config) {
    const density = window.devicePixelRatio;
    const floor = this.floor.getBoundingClientRect();
    const view = new View(config.geometry, this.stage.getBoundingClientRect(), config.display);
    for (const pen of [this.#furniture, this.#pen]) {
      pen.canvas.width = Math.round(floor.width * density);
      pen.canvas.height = Math.round(floor.height * density);
      pen.setTransform(density, 0, 0, density, -floor.x * density, -floor.y * density);
    }
    enterTable(this.#furniture, view);
    drawRails(this.#furniture, config.geometry, view);
    drawBed(this.#furniture, config);
    return [view, new BallPainter(config.geometry, view, density)];
  }
}
