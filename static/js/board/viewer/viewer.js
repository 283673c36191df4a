/**
 * The recording viewer: a table of its own that shows shot recordings.
 * Link css/board/viewer.css, and give the element a size;
 * in one that is taller than it is wide, the table stands upright. All commands go to the recording player:
 *
 *     const viewer = new Viewer(element, snapshot.config);
 *     mountPlaybackControls(bar, viewer); // optional: play, a scrubber and slow motion
 *     viewer.recordingPlayer.show({ played: { recording }, better: { recording: other, ball: "3", pocket: 2 } });
 *     viewer.recordingPlayer.watch("better"); // or lineUp, play, pause, seek, setSlow
 *
 * @import { Config, Point } from "../state/protocol.js"
 */

import { make } from "../../lib/dom.js";
import { blankPen, enterTable, wipe } from "../2d/canvas.js";
import { FlatRenderer } from "../2d/flat.js";
import { cover } from "../2d/layer.js";
import { RecordingPlayer } from "../playback/recording-player.js";
import { drawSketch } from "./trail-painter.js";

/** Draws a recording player: at most once a frame, and never while nothing changes. Each frame fires "drawn". */
export class Viewer extends EventTarget {
  #floor = make("div", "viewer-floor");
  #stage = make("div", "viewer-stage");
  #pen = blankPen(1, 1);
  /** @type {FlatRenderer | null} */
  #renderer = null;
  #calm = window.matchMedia("(prefers-reduced-motion: reduce)");
  #requested = false;
  #fitted = "";
  /** What the trails were last drawn from. @type {unknown[]} */
  #sketched = [];

  /** @param {HTMLElement} element emptied and filled; it may be hidden for now @param {Config} config */
  constructor(element, config) {
    super();
    this.recordingPlayer = new RecordingPlayer(config, () => this.#request());
    element.classList.add("viewer");
    element.replaceChildren(this.#floor, this.#stage);
    new ResizeObserver(() => this.#request()).observe(element);
  }

  /** @type {(point: Point) => Point} */
  toScreen = (point) => this.#renderer?.toScreen(point) ?? point;

  #request() {
    if (this.#requested) return;
    this.#requested = true;
    requestAnimationFrame((now) => this.#draw(now / 1000));
  }

  /** @param {number} now */
  #draw(now) {
    const { recordingPlayer } = this;
    const renderer = this.#fit();
    if (renderer) {
      recordingPlayer.advance(now);
      this.#sketch(renderer);
      renderer.draw(recordingPlayer.scene(this.#calm.matches));
    } else recordingPlayer.pause();
    this.#requested = false;
    this.dispatchEvent(new Event("drawn"));
    if (recordingPlayer.playing) this.#request();
  }

  /** The renderer, made ready for the element's size, or null while that is hidden. */
  #fit() {
    const [floor, stage] = [this.#floor, this.#stage];
    const { config } = this.recordingPlayer;
    if (stage.clientWidth < 1 || stage.clientHeight < 1) return null;
    const setting = [stage.clientWidth, stage.clientHeight, window.devicePixelRatio].join();
    if (setting === this.#fitted) return this.#renderer;
    this.#fitted = setting;
    this.#sketched = [];
    if (this.#renderer) this.#renderer.fit(config);
    else this.#renderer = new FlatRenderer(floor, stage, config);
    cover(this.#pen, floor.getBoundingClientRect());
    // Over the cloth, and under the renderer's canvas of balls.
    floor.lastElementChild?.before(this.#pen.canvas);
    return this.#renderer;
  }

  /** @param {FlatRenderer} renderer */
  #sketch({ camera: { view } }) {
    const { recordingPlayer } = this;
    const from = [recordingPlayer.takes, recordingPlayer.role, recordingPlayer.atStart];
    if (from.every((each, index) => each === this.#sketched[index])) return;
    this.#sketched = from;
    const pen = this.#pen;
    wipe(pen);
    pen.save();
    enterTable(pen, view);
    drawSketch(pen, recordingPlayer, 1 / view.scale);
    pen.restore();
  }
}
