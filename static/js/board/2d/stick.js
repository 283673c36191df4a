/**
 * Draws the cue stick in 2D.
 * @import { Stick } from "../playback/scene.js"
 * @import { Pen } from "./canvas.js"
 * @import { View } from "./view.js"
 */
import { looks } from "../state/looks.js";
import { along, dot, unit } from "../state/vectors.js";
import { fill, linear, polyline } from "./canvas.js";
import { WARNING } from "./colours.js";

/** Metres. It is drawn a little stouter than life, or a phone would show a hair. */
const [LENGTH, TIP_RADIUS, BUTT_RADIUS] = [1.45, 0.0075, 0.018];

/** @returns {[number, string][]} where each part begins, as a share of the length, and its colour */
export function cueParts() {
  const { tip, ferrule, shaft, joint, forearm, wrap, butt, cap } = looks.cue;
  return [
    [0, tip],
    [0.006, ferrule],
    [0.022, shaft],
    [0.5, joint],
    [0.512, forearm],
    [0.7, joint],
    [0.705, wrap],
    [0.895, joint],
    [0.9, butt],
    [0.975, cap],
    [0.992, "#141414"],
  ];
}

/** @param {number} share */
const radiusAt = (share) => TIP_RADIUS + (BUTT_RADIUS - TIP_RADIUS) * share;

/**
 * @param {Pen} pen in metres
 * @param {Stick & {heat?: number}} stick it reddens as its heat goes from 0 to 1
 * @param {number} ballRadius @param {View} view
 */
export function drawStick(pen, stick, ballRadius, view) {
  const { angle, elevation } = stick;
  const [x, y] = unit(angle);
  // Seen from above, a raised cue is shorter, and its shadow swings out from the tip.
  const flat = Math.cos(elevation);
  const reach = LENGTH * flat;
  const tip = along(
    along(stick.ball, [y, -x], stick.side * ballRadius),
    [x, y],
    -(ballRadius + stick.gap) * flat,
  );
  const away = view.tableWay([0.57, -0.82]);
  /** The way that shadows fall, in the cue's frame: back along it, and across it. */
  const [back, across] = [-dot(away, [x, y]), dot(away, [y, -x])];

  pen.save();
  pen.globalAlpha = stick.opacity;
  pen.translate(...tip);
  pen.rotate(angle + Math.PI);
  drawShadow(pen, reach, [back, across], 0.04 + 0.4 * Math.sin(elevation));
  pen.scale(reach, 1);
  const parts = cueParts();
  parts.forEach(([from, colour], index) => {
    taper(pen, from, parts[index + 1]?.[0] ?? 1);
    fill(pen, colour);
  });
  polyline(pen, [
    [0.7, -0.011],
    [0.54, 0],
    [0.7, 0.011],
  ]);
  fill(pen, looks.cue.inlay);
  if (stick.heat) {
    pen.globalAlpha = stick.opacity * 0.9 * stick.heat;
    taper(pen, parts[1][0], 1);
    fill(pen, WARNING);
    pen.globalAlpha = stick.opacity;
  }
  drawVarnish(pen, across);
  pen.restore();
}

/** A length of the cue, or a strip of it. @param {Pen} pen @param {number} from @param {number} to */
function taper(pen, from, to, left = -1, right = 1) {
  polyline(pen, [
    [from, left * radiusAt(from)],
    [to, left * radiusAt(to)],
    [to, right * radiusAt(to)],
    [from, right * radiusAt(from)],
  ]);
}

/** @param {Pen} pen @param {number} reach @param {number[]} fall @param {number} buttHeight */
function drawShadow(pen, reach, [back, across], buttHeight) {
  pen.save();
  pen.transform(reach + back * buttHeight, across * buttHeight, 0, 1, back * 0.01, across * 0.01);
  const fading = linear(
    pen,
    [0, 0],
    [1, 0],
    [
      [0, "rgb(0 0 0 / 0.13)"],
      [1, "rgb(0 0 0 / 0.04)"],
    ],
  );
  for (const spread of [0.6, 1, 1.4]) {
    taper(pen, 0, 1, -spread, spread);
    fill(pen, fading);
  }
  pen.restore();
}

/** Rounds the cue with strips that follow its taper. @param {Pen} pen @param {number} shadeSide */
function drawVarnish(pen, shadeSide) {
  const crest = -0.35 * shadeSide;
  for (const share of [0.35, 0.6, 0.82]) {
    for (const edge of [-1, 1]) {
      taper(pen, 0, 1, crest + (edge - crest) * share, edge);
      fill(pen, `rgb(20 8 0 / ${0.15 + 0.06 * edge * shadeSide})`);
    }
  }
  for (const half of [0.1, 0.24]) {
    taper(pen, 0, 1, crest - half, crest + half);
    fill(pen, "rgb(255 250 235 / 0.17)");
  }
}
