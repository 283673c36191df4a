/**
 * What the flat view draws over the balls (fuses, flashes, the handle and the loupe), on a canvas
 * in front of the 3D one. Each thing faces the eye, at the size that its distance gives it.
 * @import { Vector } from "../table/attitude.js"
 * @import { Config } from "../table/protocol.js"
 * @import { Scene } from "../table/scene.js"
 * @import { View } from "../render/view.js"
 * @import { Sight } from "./sight.js"
 */
import { blankPen, wipe } from "../render/canvas.js";
import { drawOverBalls } from "../render/chalk.js";
import { cover, Layer } from "../render/layer.js";
import { Loupe, needsLoupe } from "../render/loupe.js";

export class Overlay {
  pen = blankPen(1, 1);
  /** @type {Loupe | null} */
  #loupe = null;

  /** @param {Config} config @param {View} whole @param {DOMRect} floor */
  constructor(config, whole, floor) {
    cover(this.pen, floor);
    this.makeLoupe = () => new Loupe(config, new Layer(config, whole, floor));
  }

  /** @param {Scene} scene @param {Vector[]} centres its balls' @param {Sight} sight @param {boolean} steady */
  draw(scene, centres, sight, steady) {
    const { balls, flashes, features, hand, picked } = scene;
    const adorned = [hand ? "cue" : picked, ...features.map(({ ball }) => ball)];
    /** @type {[Vector, Partial<Scene>][]} */
    const things = flashes.map((flash) => [[...flash.at, sight.level], { flashes: [flash] }]);
    balls.forEach((ball, index) => {
      if (adorned.includes(ball.name)) things.push([centres[index], { balls: [ball] }]);
    });
    const magnified = steady && needsLoupe(scene, sight);
    const { pen } = this;
    if (!pen.canvas.hidden) wipe(pen);
    // Hidden, it costs the browser nothing to put together with the rest.
    pen.canvas.hidden = things.length === 0 && !magnified;
    for (const [place, thing] of things) {
      const scale = sight.scaleAt(place);
      pen.save();
      pen.translate(...sight.project(place));
      pen.scale(scale, -scale);
      pen.translate(-place[0], -place[1]);
      drawOverBalls(pen, { ...scene, balls: [], flashes: [], ...thing }, 1 / scale);
      pen.restore();
    }
    if (!magnified) return;
    this.#loupe ??= this.makeLoupe();
    this.#loupe.draw(pen, scene, sight);
  }

  discard() {
    this.#loupe?.whole.discard();
    this.pen.canvas.remove();
    this.pen.canvas.width = 0;
  }
}
