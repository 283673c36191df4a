/**
 * The perspective camera's projection between screen pixels and the table. There is no DOM here.
 * @import { Vector } from "../state/attitude.js"
 * @import { Point } from "../state/protocol.js"
 * @import { Box } from "../2d/view.js"
 *
 * @typedef {object} Stance
 * @property {Vector} target the point that it looks at
 * @property {number} yaw the way that it faces on the table
 * @property {number} pitch how far down it looks
 * @property {number} distance from the target
 * @property {number} focal CSS pixels for each metre at a metre's distance
 * @property {Point} centre the pixel at which the target is seen
 */
import { depthIn } from "../2d/view.js";

/** Metres: nothing is taken to be nearer, and a pixel above the horizon points this far away. */
const [NEAR, FAR] = [0.04, 30];
/** The near plane's share of the way to the target. Any closer, and 16 bits of depth would not do. */
const CLIP = 0.18;

/** @type {(a: Vector, b: Vector) => number} */
const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

/** @type {(from: Vector, way: Vector, length: number) => Vector} */
export const onward = ([x, y, z], [a, b, c], length) => [
  x + a * length,
  y + b * length,
  z + c * length,
];

/** The way that faces `yaw` and looks down by `pitch`. @type {(yaw: number, pitch: number) => Vector} */
export const facing = (yaw, pitch) => [
  Math.cos(yaw) * Math.cos(pitch),
  Math.sin(yaw) * Math.cos(pitch),
  -Math.sin(pitch),
];

/** Ahead, right and up for one who faces that way. @param {number} yaw @param {number} pitch */
export const axesFacing = (yaw, pitch) => [
  facing(yaw, pitch),
  facing(yaw - Math.PI / 2, 0),
  facing(yaw, pitch - Math.PI / 2),
];

export class Sight {
  /**
   * @param {Stance} stance
   * @param {Box} box the stage
   * @param {number} level the height at which the pointer moves: that of the balls' centres
   */
  constructor(stance, box, level) {
    this.stance = stance;
    this.box = box;
    this.level = level;
    this.upright = box.height > box.width;
    const [ahead, right, up] = axesFacing(stance.yaw, stance.pitch);
    this.ahead = ahead;
    this.right = right;
    this.up = up;
    this.eye = onward(stance.target, this.ahead, -stance.distance);
    /** CSS pixels a metre, at the target. */
    this.scale = stance.focal / stance.distance;
  }

  /** Metres in front of the eye. @param {Vector} place */
  depthOf(place) {
    return dot(onward(place, this.eye, -1), this.ahead);
  }

  /** Whether it is beyond the near plane. @param {Vector} place */
  faces(place) {
    return this.depthOf(place) > CLIP * this.stance.distance;
  }

  /** CSS pixels a metre. @param {Vector} place */
  scaleAt(place) {
    return this.stance.focal / Math.max(NEAR, this.depthOf(place));
  }

  /** @param {Vector} place @returns {Point} */
  project(place) {
    const [ray, scale] = [onward(place, this.eye, -1), this.scaleAt(place)];
    const [left, top] = this.stance.centre;
    return [left + scale * dot(ray, this.right), top - scale * dot(ray, this.up)];
  }

  /** @param {Point} point */
  toScreen(point) {
    return this.project([...point, this.level]);
  }

  /** @param {Point} pixel @returns {Point} */
  toTable([left, top], level = this.level) {
    const { centre, focal } = this.stance;
    const across = onward(this.ahead, this.right, (left - centre[0]) / focal);
    const ray = onward(across, this.up, (centre[1] - top) / focal);
    const drop = this.eye[2] - level;
    const [x, y] = onward(this.eye, ray, drop / Math.max(drop / FAR, -ray[2]));
    return [x, y];
  }

  /** @param {Point} point @param {number} margin CSS pixels inside the box */
  shows(point, margin = 0) {
    return depthIn(this.box, this.toScreen(point)) >= margin;
  }

  /** The same picture, magnified. @param {number[]} stretch as a canvas takes it */
  stretched([zoom, , , , left, top]) {
    const { focal, centre } = this.stance;
    /** @type {Point} */
    const moved = [zoom * centre[0] + left, zoom * centre[1] + top];
    return new Sight({ ...this.stance, focal: zoom * focal, centre: moved }, this.box, this.level);
  }

  /**
   * Left, right, top and bottom of a canvas on the near plane, and the near and far planes.
   * @param {Box} canvas @returns {[number, number, number, number, number, number]}
   */
  frustum({ x, y, width, height }) {
    const { centre, focal, distance } = this.stance;
    const near = CLIP * distance;
    const [left, top, size] = [x - centre[0], centre[1] - y, near / focal];
    return [left * size, (left + width) * size, top * size, (top - height) * size, near, FAR];
  }
}
