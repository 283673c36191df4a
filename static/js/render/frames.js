/**
 * @import { Play } from "../table/play.js"
 * @import { Scene } from "../table/scene.js"
 * @import { Renderer } from "./flat.js"
 */
import { composeScene } from "../table/scene.js";

/** Decides when to draw: at most once a frame, and never while the picture would be the same. */
export class Frames {
  #requested = false;
  #calm = window.matchMedia("(prefers-reduced-motion: reduce)");
  #fitted = "";
  #drawn = "";

  /**
   * @param {Play} play
   * @param {Renderer} renderer
   * @param {HTMLElement} stage
   * @param {(scene: Scene, renderer: Renderer) => void} label places page text over each new frame
   */
  constructor(play, renderer, stage, label) {
    this.label = label;
    this.play = play;
    this.renderer = renderer;
    this.stage = stage;
    this.#fitted = this.#setting();
    new ResizeObserver(() => this.request()).observe(stage);
    this.#watchDensity();
  }

  request() {
    if (this.#requested) return;
    this.#requested = true;
    requestAnimationFrame(() => this.#draw());
  }

  #draw() {
    this.play.advance();
    this.#requested = false;
    const setting = this.#setting();
    if (setting !== this.#fitted) {
      this.renderer.fit(this.play.shown.config);
      this.#fitted = setting;
      this.#drawn = "";
    }
    const scene = composeScene(this.play, this.#calm.matches);
    // Polling brings the same table again and again.
    const picture = scene.moving ? "" : JSON.stringify(scene);
    if (scene.moving || picture !== this.#drawn) {
      this.renderer.draw(scene);
      this.label(scene, this.renderer);
    }
    this.#drawn = picture;
    if (scene.moving) this.request();
  }

  /** Everything for which the furniture would have to be painted again. */
  #setting() {
    const { cloth, display, geometry } = this.play.shown.config;
    const box = this.stage.getBoundingClientRect();
    return JSON.stringify([
      box,
      window.devicePixelRatio,
      cloth,
      display,
      geometry.kind,
      geometry.ball_radius,
    ]);
  }

  /** Dragging the window to another screen changes its density but not its size. */
  #watchDensity() {
    const same = window.matchMedia(`(resolution: ${window.devicePixelRatio}dppx)`);
    const changed = () => {
      this.request();
      this.#watchDensity();
    };
    same.addEventListener("change", changed, { once: true });
  }
}
