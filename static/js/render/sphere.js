/**
 * Paints a ball pixel by pixel. The light is fixed to the screen and worked out once for each
 * size; only the markings are looked up again when the ball turns. There is no DOM here.
 * @import { Attitude, Vector } from "../table/attitude.js"
 * @import { Rgb } from "./colours.js"
 * @import { View } from "./view.js"
 *
 * @typedef {object} Markings
 * @property {Rgb} colour
 * @property {boolean} striped
 * @property {boolean} dotted six red dots, which show a plain ball's spin
 * @property {Float32Array | null} numeral ink from 0 to 1, NUMERAL_SIZE square
 *
 * @typedef {[right: Vector, up: Vector, face: Vector]} Axes the ball's own, as the screen has them
 */
import { carried } from "../table/attitude.js";
import { IVORY } from "./colours.js";

export const NUMERAL_SIZE = 48;
/** In ball radii: the white disc that bears the number, half of the stripe, and a cue ball's dot. */
const [DISC, STRIPE, DOT] = [0.5, 0.58, 0.13];
const [INK, DOT_COLOUR] = [
  [18, 16, 16],
  [200, 40, 36],
];
/** Towards the lamp, and halfway from there to the eye; x right, y up, z out of the screen. */
const [LAMP, GLINT] = [
  [-0.33, 0.46, 0.824],
  [-0.36, 0.5, 0.788],
];

/** @type {Axes} */
export const FACE_UP = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];

/**
 * An unturned ball shows its number the right way up, whichever way the table is turned.
 * @param {Attitude} attitude
 * @param {View} view
 */
export function axesOf(attitude, view) {
  const axes = FACE_UP.map(([right, up, out]) => {
    const [x, y, z] = carried(attitude, [...view.tableWay([right, up]), out]);
    return [...view.screenWay([x, y]), z];
  });
  return /** @type {Axes} */ (axes);
}

/** @param {number} value */
const saturate = (value) => Math.max(0, Math.min(value, 1));

export class Sphere {
  /** @param {number} radius pixels */
  constructor(radius) {
    this.radius = radius;
    this.size = 2 * Math.ceil(radius + 1);
    const count = this.size ** 2;
    /** At each pixel: the surface's normal, its matt and glossy light, and how much is ball. */
    this.xs = new Float32Array(count);
    this.ys = new Float32Array(count);
    this.zs = new Float32Array(count);
    this.diffuse = new Float32Array(count);
    this.gloss = new Float32Array(count);
    this.cover = new Float32Array(count);
    for (let index = 0; index < count; index++) this.#light(index);
  }

  /** @param {number} index */
  #light(index) {
    const { size, radius } = this;
    const across = ((index % size) + 0.5 - size / 2) / radius;
    const up = (size / 2 - Math.floor(index / size) - 0.5) / radius;
    const out = Math.hypot(across, up);
    const inside = Math.min(1, 0.999 / out);
    const [x, y] = [across * inside, up * inside];
    const z = Math.sqrt(1 - x * x - y * y);
    const facing = Math.max(0, x * LAMP[0] + y * LAMP[1] + z * LAMP[2]);
    const glint = Math.max(0, x * GLINT[0] + y * GLINT[1] + z * GLINT[2]);
    // The cloth throws a little light back on to the side away from the lamp.
    const bounce = (1 - z) ** 2 * saturate(0.6 * x - 0.8 * y);
    this.xs[index] = x;
    this.ys[index] = y;
    this.zs[index] = z;
    this.diffuse[index] = 0.3 + 0.76 * facing ** 0.85 + 0.3 * bounce;
    this.gloss[index] = saturate(1.5 * glint ** 150 + 0.2 * glint ** 14 + 0.1 * bounce);
    this.cover[index] = saturate((1 - out) * radius + 0.5);
  }

  /** @param {Uint8ClampedArray} pixels `size` square @param {Markings} markings @param {Axes} axes */
  paint(pixels, { colour, striped, dotted, numeral }, [right, up, face]) {
    const { xs, ys, zs, diffuse, gloss, cover, radius } = this;
    const mark = dotted ? DOT_COLOUR : INK;
    for (let index = 0; index < cover.length; index++) {
      if (cover[index] === 0) continue;
      const x = xs[index];
      const y = ys[index];
      const z = zs[index];
      const u = x * right[0] + y * right[1] + z * right[2];
      const v = x * up[0] + y * up[1] + z * up[2];
      const w = x * face[0] + y * face[1] + z * face[2];
      // Edges are blended over one pixel, which covers more of the ball towards its rim.
      const sharpness = radius * (0.35 + 0.65 * z);
      let white = striped ? saturate((Math.abs(v) - STRIPE) * sharpness + 0.5) : 0;
      let ink = 0;
      if (numeral && Math.abs(w) > 0.75) {
        const fromFace = Math.sqrt(u * u + v * v);
        white = Math.max(white, saturate((DISC - fromFace) * sharpness + 0.5));
        if (fromFace < DISC) ink = inkAt(numeral, (w > 0 ? u : -u) / DISC, v / DISC);
      } else if (dotted) {
        const fromAxis = Math.sqrt(Math.abs(1 - Math.max(u * u, v * v, w * w)));
        ink = saturate((DOT - fromAxis) * sharpness + 0.5);
      }
      const shine = 255 * gloss[index];
      const light = diffuse[index] * (1 - gloss[index]);
      for (let channel = 0; channel < 3; channel++) {
        const ground = colour[channel] + (IVORY[channel] - colour[channel]) * white;
        pixels[4 * index + channel] = (ground + (mark[channel] - ground) * ink) * light + shine;
      }
      pixels[4 * index + 3] = 255 * cover[index];
    }
  }
}

/** Bilinear. @param {Float32Array} numeral @param {number} u -1 to 1 @param {number} v likewise, up */
function inkAt(numeral, u, v) {
  const x = ((1 + u) / 2) * (NUMERAL_SIZE - 1);
  const y = ((1 - v) / 2) * (NUMERAL_SIZE - 1);
  const at = Math.floor(y) * NUMERAL_SIZE + Math.floor(x);
  const across = x % 1;
  const below = at + NUMERAL_SIZE;
  const upper = numeral[at] + (numeral[at + 1] - numeral[at]) * across;
  const lower = numeral[below] + (numeral[below + 1] - numeral[below]) * across;
  return upper + (lower - upper) * (y % 1);
}
