/**
 * What a drag on the cloth means. Every distance is in CSS pixels, so it feels the same on every screen.
 * @import { Play } from "../controller/play.js"
 * @import { Point } from "../state/protocol.js"
 * @import { Gesture } from "../../lib/drag.js"
 * @typedef {Pick<import("../2d/flat.js").Renderer, "toTable" | "toScreen">} Projection
 * @typedef {(last: Point, pixel: Point) => number} Sweep the turn of the cue for a step of the pointer
 */

import { preferences } from "../state/preferences.js";
import { along, bearing, distance, dot, minus, unit } from "../state/vectors.js";
import { scaleAt } from "./reach.js";
import { flick, GRIP, pull } from "./strokes.js";

/** A press that strays no further is a click or a tap. */
const TAP = 6;
/** A finger nearer the ball than this turns the cue no faster than it would from here. */
const SHORTEST_LEVER = 70;
/** The cosine of the widest angle off the cue's line at which a finger's drag is a stroke. */
const ALONG_CUE = 0.9;
/** Radians for each CSS pixel of a drag from behind the cue. */
const SIGHTED_RATE = 0.002;

/**
 * A click locks or frees the aim. A drag is a stroke, or in the slider style only aims.
 * @param {Play} play @param {Projection} view @param {Point} start @returns {Gesture}
 */
export function mousePress(play, view, start) {
  const wasLocked = play.locked;
  if (!wasLocked) play.aimAt(view.toTable(start));
  // It stays locked after a cancelled stroke, when the mouse is left somewhere behind the ball.
  play.lock(true);
  const dragging = strokeFrom(play, view, start);
  let strayed = false;
  return {
    ...dragging,
    move(pixel, time) {
      strayed ||= distance(pixel, start) > TAP;
      if (dragging) dragging.move(pixel, time);
      else if (strayed) play.aimAt(view.toTable(pixel));
    },
    release(pixel, time) {
      if (strayed) return dragging?.release?.(pixel, time);
      dragging?.cancel?.();
      if (!wasLocked) return;
      play.lock(false);
      play.aimAt(view.toTable(start));
    },
  };
}

/**
 * A tap points the cue, and a drag swings it round the ball. A drag that starts on the cue and
 * sets off straight back along it is a stroke; a flick may also set off forwards.
 * @param {Play} play @param {Projection} view @param {Point} start @returns {Gesture}
 */
export function fingerPress(play, view, start) {
  const ball = view.toScreen(play.cueBall);
  /** @type {Sweep} */
  const round = (last, pixel) => {
    const [[ax, ay], [bx, by]] = [minus(last, ball), minus(pixel, ball)];
    const damping = Math.min(1, (distance(pixel, ball) / SHORTEST_LEVER) ** 2);
    // The screen's y runs down, so its angles run the other way.
    return -damping * Math.atan2(ax * by - ay * bx, ax * bx + ay * by);
  };
  return turnOrStroke(play, view, start, round, GRIP);
}

/**
 * From behind the cue the camera turns with the aim, so a drag sideways turns both. A mouse may
 * start its stroke anywhere.
 * @param {Play} play @param {Projection} view @param {Point} start @param {boolean} mouse
 */
export function sightedPress(play, view, start, mouse) {
  /** @type {Sweep} */
  const sideways = (last, pixel) => SIGHTED_RATE * (last[0] - pixel[0]);
  return turnOrStroke(play, view, start, sideways, mouse ? Number.POSITIVE_INFINITY : 2 * GRIP);
}

/**
 * @param {Play} play @param {Projection} view @param {Point} start @param {Sweep} sweep
 * @param {number} grip how near the cue a stroke must start
 * @returns {Gesture}
 */
function turnOrStroke(play, view, start, sweep, grip) {
  const ball = view.toScreen(play.cueBall);
  const back = backAlongCue(play, view);
  const behind = Math.max(0, dot(minus(start, ball), back));
  const onCue = distance(start, along(ball, back, behind)) < grip;
  const flicks = preferences.stroke_style === "flick";
  /** @type {Gesture | null} */
  let meant = null;
  return {
    trace: (pixel, time) => meant?.trace?.(pixel, time),
    move(pixel, time) {
      if (!meant && distance(pixel, start) > TAP) {
        const backwards = dot(unit(bearing(start, pixel)), back);
        const stroking = onCue && (flicks ? Math.abs(backwards) : backwards) > ALONG_CUE;
        meant = (stroking && strokeFrom(play, view, start)) || swing(play, start, sweep);
      }
      meant?.move(pixel, time);
    },
    release: (pixel, time) =>
      meant ? meant.release?.(pixel, time) : play.aimAt(view.toTable(start)),
    cancel: () => meant?.cancel?.(),
  };
}

/** A stroke along the cue, if the player's style has one. @param {Play} play @param {Projection} view @param {Point} start */
function strokeFrom(play, view, start) {
  if (preferences.stroke_style === "slider") return null;
  const back = backAlongCue(play, view);
  if (preferences.stroke_style === "pull") return pull(play, start, back);
  return flick(play, start, back, scaleAt(view, view.toScreen(play.cueBall)));
}

/**
 * Carries the ball in hand, keeping the grip's offset so that a finger need not cover it.
 * @param {Play} play @param {Projection} view @param {Point} start @returns {Gesture}
 */
export function carry(play, view, start) {
  const ball = view.toScreen(play.cueBall);
  const gripped = !play.hand.placing || distance(start, ball) < GRIP;
  /** @param {Point} pixel */
  const move = (pixel) =>
    play.hand.moveBall(view.toTable(gripped ? along(ball, minus(pixel, start), 1) : pixel));
  play.hand.setPlacing(true);
  move(start);
  const putDown = () => play.hand.setPlacing(false);
  return { move, release: putDown, cancel: putDown };
}

/** @param {Play} play @param {Point} start @param {Sweep} sweep @returns {Gesture} */
function swing(play, start, sweep) {
  const { heading, exact, preset } = play.cue;
  let last = start;
  return {
    move(pixel) {
      play.turnBy(preferences.sensitivity * sweep(last, pixel));
      last = pixel;
    },
    // The first finger of a pinch must not spoil the aim.
    cancel: () => play.adjust({ heading, exact, preset }),
  };
}

/** @param {Play} play @param {Projection} view */
function backAlongCue({ cueBall, heading }, view) {
  const ahead = view.toScreen(along(cueBall, unit(heading), 0.1));
  return unit(bearing(ahead, view.toScreen(cueBall)));
}
