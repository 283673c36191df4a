/**
 * Obstacles and twists, each drawn at the size that the engine gives it. Pens are in metres; `pixel`
 * is one CSS pixel.
 * @import { Feature, Point } from "../state/protocol.js"
 * @import { Scene } from "../playback/scene.js"
 * @import { Pen } from "./canvas.js"
 * @typedef {(pen: Pen, feature: Feature, pixel: number) => void} Painter
 */
import { endsOf } from "../state/features.js";
import { along, unit } from "../state/vectors.js";
import { bedOf } from "./bed.js";
import { circle, fill, polyline, radial, stroke, withShadow } from "./canvas.js";
import { GOLD } from "./colours.js";

const SHADOW = { colour: "rgb(0 0 0 / 0.65)", blur: 0.016, drop: 0.009 };
const PORTAL_COLOURS = ["#3fb6ff", "#ff9a3c"];

/** @param {Pen} pen @param {Point} centre @param {number} radius @param {[number, string][]} stops */
function disc(pen, centre, radius, stops) {
  circle(pen, centre, radius);
  fill(pen, radial(pen, centre, radius, stops));
}

/** Arms that wind in to the centre. @param {Pen} pen @param {Point} centre @param {number} radius @param {number} arms */
function spiral(pen, centre, radius, arms) {
  pen.beginPath();
  for (let arm = 0; arm < arms; arm++) {
    pen.moveTo(...centre);
    for (let step = 1; step <= 24; step++) {
      const share = step / 24;
      const angle = (2 * Math.PI * arm) / arms + 3 * Math.sqrt(share);
      pen.lineTo(...along(centre, unit(angle), radius * share));
    }
  }
}

/** @type {Record<Feature["kind"], Painter>} */
const PAINTERS = {
  /** A rubber ring round a brass cap. */
  bumper(pen, { at, radius }) {
    circle(pen, at, radius);
    withShadow(pen, SHADOW, () => fill(pen, "#4a0d0b"));
    disc(pen, at, radius, [
      [0.62, "#5c100d"],
      [0.8, "#e0483a"],
      [1, "#6e1410"],
    ]);
    disc(pen, at, 0.64 * radius, [
      [0, "#fff4cf"],
      [0.3, "#e3c277"],
      [0.42, "#8a6b35"],
      [0.55, "#d4b264"],
      [0.88, "#a3813f"],
      [1, "#4a3617"],
    ]);
  },

  /** A rubber edge round a brass spine. */
  wall(pen, feature) {
    const { radius } = feature;
    pen.lineCap = "round";
    polyline(pen, endsOf(feature));
    withShadow(pen, SHADOW, () => stroke(pen, "#5c100d", 2 * radius));
    stroke(pen, "#c93a2e", 1.6 * radius);
    stroke(pen, "#4a3617", 1.05 * radius);
    stroke(pen, "#c4a568", 0.8 * radius);
    stroke(pen, "#fff0c2", 0.25 * radius);
  },

  portal(pen, feature, pixel) {
    const { radius } = feature;
    endsOf(feature).forEach((at, end) => {
      const colour = PORTAL_COLOURS[end];
      disc(pen, at, 1.55 * radius, [
        [0.6, `${colour}90`],
        [1, `${colour}00`],
      ]);
      disc(pen, at, radius, [
        [0.1, "#05030f"],
        [0.6, "#150d33"],
        [1, colour],
      ]);
      spiral(pen, at, radius, 5);
      const fading = radial(pen, at, radius, [
        [0.1, `${colour}00`],
        [1, "#ffffffd0"],
      ]);
      stroke(pen, fading, 1.3 * pixel);
      circle(pen, at, radius);
      stroke(pen, colour, 3 * pixel);
      stroke(pen, "#ffffffc0", pixel);
    });
  },

  /** A drop with a brass rim, and a star that says that it is worth something. */
  pocket(pen, { at, radius }, pixel) {
    disc(pen, at, 1.7 * radius, [
      [0.6, `${GOLD}70`],
      [1, `${GOLD}00`],
    ]);
    disc(pen, at, 1.2 * radius, [
      [0.45, "#020202"],
      [0.8, "#2b211b"],
      [0.84, "#634a22"],
      [0.92, "#f0d896"],
      [1, "#634a22"],
    ]);
    const points = Array.from({ length: 10 }, (_, point) =>
      along(at, unit((point * Math.PI) / 5), radius * (point % 2 ? 0.2 : 0.48)),
    );
    polyline(pen, points);
    pen.closePath();
    fill(pen, `${GOLD}50`);
    stroke(pen, `${GOLD}b0`, pixel);
  },

  well(pen, { at, radius }, pixel) {
    disc(pen, at, radius, [
      [0, "#08021ce0"],
      [0.15, "#250f5cb0"],
      [0.55, "#3a1f8a50"],
      [1, "#3a1f8a10"],
    ]);
    spiral(pen, at, radius, 7);
    const fading = radial(pen, at, radius, [
      [0.03, "#d9c6ff00"],
      [0.25, "#d9c6ff80"],
      [1, "#d9c6ff08"],
    ]);
    stroke(pen, fading, 1.4 * pixel);
    drawReach(pen, at, radius, "#d9c6ff60", pixel);
  },

  bomb(pen, { at, radius }, pixel) {
    disc(pen, at, radius, [
      [0, "#ff5a1f90"],
      [0.3, "#ff5a1f28"],
      [1, "#ff5a1f10"],
    ]);
    drawReach(pen, at, radius, "#ffb27a90", pixel);
  },
};

/** @param {Pen} pen @param {Point} at @param {number} radius @param {string} colour @param {number} pixel */
function drawReach(pen, at, radius, colour, pixel) {
  circle(pen, at, radius);
  pen.setLineDash([3 * pixel, 5 * pixel]);
  stroke(pen, colour, 1.2 * pixel);
}

/** What only tints the cloth goes under the rest, and stops at the woodwork. @param {Feature} feature */
const heightOf = ({ kind }) => Number(kind !== "well" && kind !== "bomb");

/** @param {Pen} pen @param {Scene} scene @param {number} pixel */
export function drawFeatures(pen, { features, config }, pixel) {
  for (const feature of features.toSorted((a, b) => heightOf(a) - heightOf(b))) {
    pen.save();
    if (heightOf(feature) === 0) pen.clip(bedOf(config.geometry));
    PAINTERS[feature.kind](pen, feature, pixel);
    pen.restore();
  }
}
