/**
 * A cached canvas layer with the table and the ball sprites for one view.
 * @import { Config } from "../state/protocol.js"
 * @import { Pen } from "./canvas.js"
 * @import { View } from "./view.js"
 */
import { BallPainter } from "./balls.js";
import { drawBed } from "./bed.js";
import { blankPen, enterTable } from "./canvas.js";
import { drawRails } from "./rails.js";
import { Sphere } from "./sphere.js";

/** Device pixels of radius, beyond which a ball takes too long to paint. */
const FINEST_BALL = 80;

/** Gives a canvas a pixel for each of the screen's, and puts its pen in the window's CSS pixels. @param {Pen} pen @param {DOMRect} floor */
export function cover(pen, floor) {
  const density = window.devicePixelRatio;
  pen.canvas.width = Math.round(floor.width * density);
  pen.canvas.height = Math.round(floor.height * density);
  pen.setTransform(density, 0, 0, density, -floor.x * density, -floor.y * density);
}

/** Balls for a magnified view. They seldom roll there, so they can afford every pixel. @param {Config} config @param {View} view */
export function fineBalls({ geometry }, view) {
  const balls = new BallPainter(geometry, view, window.devicePixelRatio);
  const pixels = Math.min(FINEST_BALL, balls.radius * window.devicePixelRatio);
  if (pixels > balls.sphere.radius) balls.sphere = new Sphere(pixels);
  return balls;
}

/**
 * The furniture and the balls' pictures, painted for one view. That is slow, so while the camera
 * moves the browser stretches a layer that is already there.
 */
export class Layer {
  /** @param {Config} config @param {View} view @param {DOMRect} floor */
  constructor(config, view, floor) {
    const pen = blankPen(1, 1);
    cover(pen, floor);
    enterTable(pen, view);
    drawRails(pen, config.geometry, view);
    drawBed(pen, config);
    this.canvas = pen.canvas;
    this.view = view;
    this.floor = floor;
    this.balls =
      view.zoom > 1
        ? fineBalls(config, view)
        : new BallPainter(config.geometry, view, window.devicePixelRatio);
  }

  /** @param {View} view */
  stretchTo(view) {
    const { style } = this.canvas;
    style.transformOrigin = `${-this.floor.x}px ${-this.floor.y}px`;
    style.transform = view === this.view ? "" : `matrix(${this.view.stretchTo(view)})`;
  }

  /** Safari is slow to collect canvases, and refuses new ones when it has too many. */
  discard() {
    this.canvas.remove();
    this.canvas.width = 0;
  }
}
