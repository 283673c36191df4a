/**
 * The three ways of giving the cue its power. Every distance is in CSS pixels, so each feels the
 * same on every screen and at every zoom.
 * @import { Play } from "../controller/play.js"
 * @import { Point } from "../state/protocol.js"
 * @import { Gesture } from "../../lib/drag.js"
 */
import { clamp, dot, minus } from "../state/vectors.js";
import { FlickSpeed, REST } from "./flick-speed.js";

/** A pull shorter than the slack is no stroke; this much more is full power. */
export const [SLACK, FULL_PULL] = [8, 190];
/** CSS pixels a second: a slower flick is no stroke, and a faster one is no harder. */
export const [SLOWEST_FLICK, FULL_FLICK] = [60, 2000];
/** Metres from tip to ball in a flick: at the press, and at the least and the most. */
const [READY, NEAREST, FARTHEST] = [0.06, 0.003, 0.45];
/** How near a finger must land to take hold of the ball, the cue or the slider's grip. */
export const GRIP = 22;

/**
 * Draws the cue back, and shoots on release.
 * @param {Play} play @param {Point} start
 * @param {Point} back the way on the screen that adds power
 * @returns {Gesture}
 */
export function pull(play, start, back) {
  play.swing(0);
  return {
    move: (pixel) => play.swing((dot(minus(pixel, start), back) - SLACK) / FULL_PULL),
    release: () => letGo(play),
    cancel: () => play.ease(),
  };
}

/** @param {Play} play */
const letGo = (play) => (play.cue.power > 0 ? play.shoot() : play.ease());

/**
 * Sets a power that stays, and never shoots.
 * @param {Play} play @param {Point} start
 * @param {{top: number, travel: number}} track where no power is, and how far below it full power is
 * @returns {Gesture}
 */
export function slide(play, [, startY], { top, travel }) {
  const before = play.cue.power;
  // Taking hold of the grip off its centre must not move it.
  const offGrip = startY - top - before * travel;
  const zero = top + (Math.abs(offGrip) < GRIP ? offGrip : 0);
  /** Whole percents, so that the reading is the power. @param {Point} pixel */
  const move = ([, y]) => play.adjust({ power: Math.round((100 * (y - zero)) / travel) / 100 });
  move([0, startY]);
  return { move, cancel: () => play.adjust({ power: before }) };
}

/**
 * The cue follows the pointer along its line, and strikes as hard as it is moving forward when it
 * is let go.
 * @param {Play} play @param {Point} start
 * @param {Point} back the way on the screen that draws the cue back
 * @param {number} scale CSS pixels for each metre that the cue moves
 * @returns {Gesture}
 */
export function flick(play, start, back, scale) {
  const flickSpeed = new FlickSpeed();
  let [pushedFrom, forward] = [0, 0];
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let stopping;

  /** @param {number} speed */
  const show = (speed) => {
    // The tremor of a click, or of a finger as it lifts, is quick but goes nowhere.
    const meant = forward - pushedFrom > SLACK;
    play.swing(
      meant ? (speed - SLOWEST_FLICK) / (FULL_FLICK - SLOWEST_FLICK) : 0,
      clamp(READY - forward / scale, NEAREST, FARTHEST),
    );
  };
  /** @param {Point} pixel @param {number} time */
  const trace = (pixel, time) => {
    if (flickSpeed.speedAt(time) === 0) pushedFrom = forward;
    forward = -dot(minus(pixel, start), back);
    pushedFrom = Math.min(pushedFrom, forward);
    flickSpeed.note(forward, time);
  };
  /** @param {Point} pixel @param {number} time */
  const follow = (pixel, time) => {
    clearTimeout(stopping);
    trace(pixel, time);
    show(flickSpeed.speedAt(time));
  };

  show(0);
  return {
    trace,
    move(pixel, time) {
      follow(pixel, time);
      // Only for show: no event says that a pointer has stopped.
      stopping = setTimeout(() => show(0), REST);
    },
    release(pixel, time) {
      follow(pixel, time);
      letGo(play);
    },
    cancel() {
      clearTimeout(stopping);
      play.ease();
    },
  };
}
