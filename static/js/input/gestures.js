/**
 * What a drag means. Every distance is in CSS pixels, so it feels the same on every screen.
 * @import { Play } from "../table/play.js"
 * @import { Point } from "../table/protocol.js"
 * @import { Gesture } from "./drag.js"
 * @typedef {Pick<import("../render/flat.js").Renderer, "toTable" | "toScreen">} Projection
 */
import { along, bearing, distance, dot, minus, unit } from "../table/plane.js";

/** A pull shorter than the slack is no stroke; this much more is full power. */
export const [SLACK, FULL_PULL] = [8, 190];
/** A press that strays no further is a click or a tap. */
const TAP = 6;
/** A finger nearer the ball than this turns the cue no faster than it would from here. */
const SHORTEST_LEVER = 70;
/** How near a finger must land to take hold of the ball or the cue. */
export const GRIP = 22;

/**
 * Draws the cue back, and shoots on release.
 * @param {Play} play @param {Point} start
 * @param {Point} back the way on the screen that adds power
 * @returns {Required<Gesture>}
 */
export function pull(play, start, back) {
  play.adjust({ power: 0 });
  return {
    move: (pixel) => play.adjust({ power: (dot(minus(pixel, start), back) - SLACK) / FULL_PULL }),
    release: () => play.shoot(),
    cancel: () => play.adjust({ power: 0 }),
  };
}

/** @param {Play} play @param {Projection} view @param {Point} start @returns {Gesture} */
export function mousePress(play, view, start) {
  const wasLocked = play.locked;
  if (!wasLocked) play.aimAt(view.toTable(start));
  // It stays locked after a cancelled stroke, when the mouse is left somewhere behind the ball.
  play.lock(true);
  const pulling = pull(play, start, backAlongCue(play, view));
  let strayed = false;
  return {
    ...pulling,
    move(pixel) {
      strayed ||= distance(pixel, start) > TAP;
      pulling.move(pixel);
    },
    release() {
      if (strayed || !wasLocked) return pulling.release();
      play.lock(false);
      play.aimAt(view.toTable(start));
    },
  };
}

/**
 * A tap points the cue, and a drag swings it round the ball. A drag that starts on the cue and
 * sets off straight back along it is a stroke.
 * @param {Play} play @param {Projection} view @param {Point} start @returns {Gesture}
 */
export function fingerPress(play, view, start) {
  const ball = view.toScreen(play.cueBall);
  const back = backAlongCue(play, view);
  const behind = Math.max(0, dot(minus(start, ball), back));
  const onCue = distance(start, along(ball, back, behind)) < GRIP;
  /** @type {Gesture | null} */
  let meant = null;
  return {
    move(pixel) {
      if (!meant && distance(pixel, start) > TAP) {
        const drawing = onCue && dot(unit(bearing(start, pixel)), back) > 0.9;
        meant = drawing ? pull(play, start, back) : swing(play, ball, start);
      }
      meant?.move(pixel);
    },
    release: () => (meant ? meant.release?.() : play.aimAt(view.toTable(start))),
    cancel: () => meant?.cancel?.(),
  };
}

/**
 * Carries the ball in hand, keeping the grip's offset so that a finger need not cover it.
 * @param {Play} play @param {Projection} view @param {Point} start @returns {Gesture}
 */
export function carry(play, view, start) {
  const ball = view.toScreen(play.cueBall);
  const gripped = !play.placing || distance(start, ball) < GRIP;
  /** @param {Point} pixel */
  const move = (pixel) =>
    play.moveBall(view.toTable(gripped ? along(ball, minus(pixel, start), 1) : pixel));
  play.setPlacing(true);
  move(start);
  const putDown = () => play.setPlacing(false);
  return { move, release: putDown, cancel: putDown };
}

/** @param {Play} play @param {Point} ball @param {Point} start @returns {Gesture} */
function swing(play, ball, start) {
  let last = start;
  return {
    move(pixel) {
      const [[ax, ay], [bx, by]] = [minus(last, ball), minus(pixel, ball)];
      const damping = Math.min(1, (distance(pixel, ball) / SHORTEST_LEVER) ** 2);
      // The screen's y runs down, so its angles run the other way.
      play.turnBy(-damping * Math.atan2(ax * by - ay * bx, ax * bx + ay * by));
      last = pixel;
    },
  };
}

/** @param {Play} play @param {Projection} view */
function backAlongCue({ cueBall, cue }, view) {
  const ahead = view.toScreen(along(cueBall, unit(cue.heading), 0.1));
  return unit(bearing(ahead, view.toScreen(cueBall)));
}
