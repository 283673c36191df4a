/**
 * The 3D renderer, on three.js and WebGL.
 * @import { Config, Point } from "../state/protocol.js"
 * @import { Scene } from "../playback/scene.js"
 * @import { Camera } from "../2d/camera.js"
 * @import { Renderer } from "../2d/flat.js"
 * @import { Moment, CameraSettings } from "./director.js"
 * @import { Grade } from "./quality.js"
 */

import { preferences } from "../state/preferences.js";
import { Director } from "./director.js";
import { centreOf } from "./heights.js";
import * as three from "./library.js";
import { Overlay } from "./overlay.js";
import { densityAt, GRADES, Quality } from "./quality.js";
import { SceneGraph } from "./scene.js";
import { Sheet } from "./sheet.js";
import { hasGraphicsCard } from "./webgl.js";

/** Milliseconds of stillness after which a coarse picture is drawn once more, at its best. */
const POLISH_AFTER = 300;
/** The best that can be done without multisampling. @type {Grade} */
const OVERSAMPLED = { ...GRADES[0], resolution: 1.5 };

/**
 * The table in WebGL, from above or in perspective.
 * @implements {Renderer}
 */
export class SolidRenderer {
  #sceneGraph = new SceneGraph();
  #lens = new three.PerspectiveCamera();
  #quality = new Quality();
  #polishing = 0;
  #best;
  #gl;
  #fitted;

  /**
   * Throws where there is no WebGL. Nothing is on the page until `fit`.
   * @param {HTMLElement} floor @param {HTMLElement} stage @param {Config} config
   * @param {Camera} camera the flat view's, so that the zoom is kept from one view to the next
   * @param {() => void} failed the context is lost, or is given up since a shader will not compile
   */
  constructor(floor, stage, config, camera, failed) {
    this.floor = floor;
    this.stage = stage;
    this.camera = camera;
    // In software, multisampling doubles the cost of every frame.
    const antialias = hasGraphicsCard();
    this.#best = antialias ? GRADES[0] : OVERSAMPLED;
    this.#gl = new three.WebGLRenderer({ antialias });
    this.#gl.debug.onShaderError = (gl, program, ...shaders) => {
      const logs = shaders.map((shader) => gl.getShaderInfoLog(shader));
      console.error(gl.getProgramInfoLog(program), ...logs);
      this.#gl.forceContextLoss();
    };
    this.#gl.domElement.addEventListener("webglcontextlost", failed);
    this.#lens.matrixAutoUpdate = false;
    this.#fitted = this.#build(config);
  }

  /** Compiles the shaders, where it can without holding up the page. Throws if one fails. */
  async prepare() {
    const gl = this.#gl;
    if (gl.extensions.has("KHR_parallel_shader_compile"))
      await gl.compileAsync(this.#sceneGraph, this.#lens);
    else gl.compile(this.#sceneGraph, this.#lens);
    // three.js checks a program only when it is first asked about.
    for (const program of gl.info.programs ?? []) {
      program.getUniforms();
      if (gl.getContext().isContextLost()) throw new Error("The shaders were not compiled.");
    }
  }

  /** @param {Config} config */
  fit(config) {
    const old = this.#fitted;
    this.leave();
    this.camera.fit(config, this.stage.getBoundingClientRect());
    this.#fitted = this.#build(config);
    this.#fitted.director.succeed(old.director);
    this.floor.style.clipPath = "";
    this.floor.replaceChildren(this.#gl.domElement, this.#fitted.overlay.pen.canvas);
  }

  /** Stops drawing, until it is fitted again. */
  leave() {
    clearTimeout(this.#polishing);
    this.#fitted.overlay.discard();
  }

  get sighting() {
    return this.#fitted.director.sighting;
  }

  /** The camera as it is now, zoom and all. */
  get sight() {
    return this.#fitted.director.sight.stretched(this.camera.whole.stretchTo(this.camera.view));
  }

  /** @param {Scene} scene @param {Moment} moment @param {CameraSettings} cameraSettings @returns {boolean} whether the camera is in mid-swing */
  direct(scene, moment, cameraSettings) {
    const { director } = this.#fitted;
    const { sighting } = director;
    const swinging = director.advance(scene, moment, cameraSettings);
    this.camera.perspective = director.overhead ? null : (at) => director.sight.toScreen(at);
    // The zoom is of the picture, and from behind the cue that part of it shows something else.
    if (director.sighting !== sighting) this.camera.showWhole();
    return swinging;
  }

  /** @param {Scene} scene */
  draw(scene, settled = true) {
    const [{ grade }, began] = [this.#quality, performance.now()];
    clearTimeout(this.#polishing);
    this.#paint(scene, settled, grade);
    requestAnimationFrame(() => this.#quality.note((performance.now() - began) / 1000));
    if (grade === this.#best || scene.moving || !settled) return;
    const polish = () => this.#paint(scene, settled, this.#best);
    this.#polishing = setTimeout(() => {
      polish();
      // WebKitGTK shows nothing of the first picture after a canvas changes size.
      this.#polishing = setTimeout(polish, POLISH_AFTER);
    }, POLISH_AFTER);
  }

  /** @param {Point} pixel */
  toTable(pixel) {
    return this.sight.toTable(pixel);
  }

  /** @param {Point} point */
  toScreen(point) {
    return this.sight.toScreen(point);
  }

  /** @param {Config} config */
  #build(config) {
    const floor = this.floor.getBoundingClientRect();
    const { whole } = this.camera;
    this.#sceneGraph.furnish(config, preferences.lighting);
    return {
      floor,
      director: new Director(config, whole),
      sheet: new Sheet(config.geometry, whole, this.#sceneGraph.light),
      overlay: new Overlay(config, whole, floor),
    };
  }

  /** @param {Scene} scene @param {boolean} settled @param {Grade} grade */
  #paint(scene, settled, grade) {
    const { floor, director, sheet, overlay } = this.#fitted;
    const [gl, lens, { sight }] = [this.#gl, this.#lens, this];
    const density = densityAt(grade, devicePixelRatio);
    const [width, height] = [floor.width, floor.height].map((size) => Math.ceil(size * density));
    if (gl.domElement.width !== width || gl.domElement.height !== height)
      gl.setSize(width, height, false);

    const [right, up, ahead] = [sight.right, sight.up, sight.ahead].map(
      (way) => new three.Vector3(...way),
    );
    lens.matrix.makeBasis(right, up, ahead.negate()).setPosition(...sight.eye);
    lens.updateMatrixWorld(true);
    lens.projectionMatrix.makePerspective(...sight.frustum(floor));

    const centres = scene.balls.map((pose) => centreOf(pose, scene));
    this.#sceneGraph.stage(scene, centres, sight, grade);
    sheet.draw(scene, sight, floor, director.roving);
    gl.render(this.#sceneGraph, lens);
    overlay.draw(scene, centres, sight, {
      steady: settled && !director.roving,
      tagged: director.sighting && preferences.ball_tags,
    });
  }
}
