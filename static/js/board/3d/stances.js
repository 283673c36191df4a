/**
 * Where the camera stands for each view. There is no DOM here.
 * @import { Vector } from "../state/attitude.js"
 * @import { Config, Geometry, Point } from "../state/protocol.js"
 * @import { Box, View } from "../2d/view.js"
 * @import { Stance } from "./sight.js"
 * @typedef {{ball: Point, angle: number, elevation: number}} Line
 */
import { rimOf } from "../2d/view.js";
import { along, bearing, minus, unit, wrap } from "../state/vectors.js";
import { APRON, railHeight } from "./shapes.js";
import { facing, onward, Sight } from "./sight.js";

/** Metres behind the cue ball and above it. @type {Record<string, Point>} */
export const EYES = {
  crouched: [0.62, 0.15],
  cue: [0.72, 0.27],
  leaning: [0.85, 0.47],
  standing: [1.05, 0.85],
};
/** The angled view looks down as steeply as fills the stage, within these. */
const PITCHES = [34, 38, 42, 46, 50, 54, 58].map((degrees) => (degrees * Math.PI) / 180);
/** Radians below the line of sight at which a cue ball is seen from behind. */
const BALL_BELOW = 0.15;
/** Radians: the eye rises to stay this far over a raised cue, but no higher than this. */
const [OVER_CUE, HIGHEST] = [0.2, 0.95];

/** @param {Box} box @returns {Point} */
const middleOf = ({ x, y, width, height }) => [x + width / 2, y + height / 2];

/** From straight above, with each ball on the pixel where the flat view has it. @param {Geometry} geometry @param {View} whole @returns {Stance} */
export function overhead({ length, width, ball_radius }, whole) {
  const distance = 2 * length;
  return {
    target: [length / 2, width / 2, ball_radius],
    yaw: whole.upright ? 0 : Math.PI / 2,
    pitch: Math.PI / 2,
    distance,
    focal: whole.scale * distance,
    centre: middleOf(whole.box),
  };
}

/**
 * From beside the table, or from its head if the stage is upright.
 * @param {Pick<Config, "geometry" | "display">} config @param {View} whole @returns {Stance}
 */
export function angled({ geometry, display }, whole) {
  const { length, width } = geometry;
  const [rim, { box }] = [rimOf(geometry), whole];
  const [widest, tallest] = whole.upright ? display.toReversed() : display;
  const room = [Math.min(widest, box.width), Math.min(tallest, box.height)];
  /** @type {Vector[]} */
  const corners = [-rim, length + rim].flatMap((x) =>
    [-rim, width + rim].flatMap((y) =>
      [railHeight(geometry), -APRON].map((z) => /** @type {Vector} */ ([x, y, z])),
    ),
  );
  const fits = PITCHES.map((pitch) => {
    const distance = (whole.upright ? 1.6 : 1.4) * length;
    /** @type {Stance} */
    const trial = { ...overhead(geometry, whole), pitch, distance, focal: 1, centre: [0, 0] };
    const sight = new Sight(trial, box, 0);
    const [[left, right], [top, bottom]] = extentOf(corners.map((place) => sight.project(place)));
    const focal = Math.min(room[0] / (right - left), room[1] / (bottom - top));
    const centre = along(middleOf(box), [left + right, top + bottom], -focal / 2);
    return { stance: { ...trial, focal, centre }, spare: 1 - (focal * (bottom - top)) / room[1] };
  });
  // Beside the table there is more to see than cloth, so some of the stage is left for its legs.
  const enough = whole.upright ? 0.02 : 0.25;
  return (fits.find(({ spare }) => spare < enough) ?? fits[fits.length - 1]).stance;
}

/** The least and the most, by axis. @param {Point[]} points */
export const extentOf = (points) =>
  [0, 1].map((axis) =>
    [Math.min, Math.max].map((extreme) => extreme(...points.map((point) => point[axis]))),
  );

/**
 * Behind the cue ball, looking along its line.
 * @param {Geometry} geometry @param {Box} box @param {Line} line
 * @param {string} eyeHeight one of EYES
 * @returns {Stance}
 */
export function behind({ ball_radius }, box, { ball, angle, elevation }, eyeHeight) {
  const usual = EYES[eyeHeight] ?? EYES.leaning;
  const distance = Math.hypot(...usual);
  const rise = Math.max(bearing([0, 0], usual), Math.min(elevation + OVER_CUE, HIGHEST));
  const [back, up] = along([0, 0], unit(rise), distance);
  const focal = Math.min(1.5 * box.width, 1.4 * box.height);
  const pitch = rise - BALL_BELOW;
  /** @type {Vector} */
  const eye = [...along(ball, unit(angle), -back), ball_radius + up];
  const target = onward(eye, facing(angle, pitch), distance);
  return { target, yaw: angle, pitch, distance, focal, centre: middleOf(box) };
}

/** Part of the way round, by the shorter turn. @param {Stance} from @param {Stance} to @param {number} share @returns {Stance} */
export function swung(from, to, share) {
  /** @type {(a: number, b: number) => number} */
  const scaled = (a, b) => a * (b / a) ** share;
  return {
    target: onward(from.target, onward(to.target, from.target, -1), share),
    yaw: from.yaw + wrap(to.yaw - from.yaw) * share,
    pitch: from.pitch + (to.pitch - from.pitch) * share,
    distance: scaled(from.distance, to.distance),
    focal: scaled(from.focal, to.focal),
    centre: along(from.centre, minus(to.centre, from.centre), share),
  };
}
