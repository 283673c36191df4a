/**
 * Laying the balls out in free practice, by pointer and by key.
 * @import { Placer } from "../controller/placer.js"
 * @import { Play } from "../controller/play.js"
 * @import { Point } from "../state/protocol.js"
 * @import { Projection } from "./reach.js"
 */

import { pixelOf } from "../../lib/drag.js";
import { along, bearing, minus, unit } from "../state/vectors.js";
import { interceptKeys, reachOf } from "./reach.js";

/** @type {Record<string, Point>} on the screen, y down */
const ARROWS = { arrowleft: [-1, 0], arrowright: [1, 0], arrowup: [0, -1], arrowdown: [0, 1] };
/** Metres for each press of an arrow, with Shift and without. */
const [FINE_STEP, STEP] = [0.003, 0.03];

/** @param {HTMLElement} stage @param {Play} play @param {Projection} view */
export function listenForArranging(stage, play, view) {
  const { arranger } = play;
  /** The grip's offset is kept, so that a finger need not cover the ball. @type {{pointer: number, offset: Point} | null} */
  let grip = null;
  /** @type {(type: `pointer${"down" | "move" | "up" | "cancel"}`, listener: (event: PointerEvent) => void) => void} */
  const on = (type, listener) => stage.addEventListener(type, listener, { capture: true });
  const letGo = () => {
    grip = null;
    arranger.putBack();
  };

  on("pointerdown", (event) => {
    if (grip) return letGo();
    if (!arranger.active || !event.isPrimary || event.button !== 0) return;
    const point = view.toTable(pixelOf(event));
    const ball = arranger.ballAt(point, reachOf(view, pixelOf(event)));
    arranger.pick(ball);
    if (!ball) return;
    event.stopImmediatePropagation();
    grip = { pointer: event.pointerId, offset: minus(arranger.balls[ball], point) };
    stage.setPointerCapture(event.pointerId);
  });
  on("pointermove", (event) => {
    if (grip?.pointer !== event.pointerId) return;
    arranger.move(along(view.toTable(pixelOf(event)), grip.offset, 1));
  });
  on("pointerup", (event) => {
    if (grip?.pointer !== event.pointerId) return;
    grip = null;
    arranger.putDown();
  });
  on("pointercancel", () => grip && letGo());

  interceptKeys((key, shifted) => {
    if (key !== "escape" || !grip) return pressArrangingKey(key, shifted, play, view);
    letGo();
    return true;
  });
  window.addEventListener("keyup", ({ key }) => key.toLowerCase() in ARROWS && arranger.putDown());
}

/**
 * @param {string} key @param {boolean} shifted @param {Play} play @param {Projection} view
 * @returns {boolean} whether it meant something
 */
export function pressArrangingKey(key, shifted, { arranger }, view) {
  if (!arranger.offered) return false;
  if (key === "l") arranger.setActive(!arranger.active);
  else if (key === "u") arranger.undo();
  else if (!arranger.active) return false;
  else if (key === "escape") arranger.setActive(false);
  else return pressPlacingKey(key, shifted, arranger, view);
  return true;
}

/**
 * @param {string} key @param {boolean} shifted @param {Placer} placer @param {Projection} view
 * @returns {boolean} whether it meant something
 */
export function pressPlacingKey(key, shifted, placer, view) {
  if (key === "n") placer.pickNext(shifted ? -1 : 1);
  else if (key === "delete" || key === "backspace") placer.remove();
  else if (key in ARROWS && placer.picked) {
    const ball = placer.balls[placer.picked];
    const towards = view.toTable(along(view.toScreen(ball), ARROWS[key], 1));
    placer.move(along(ball, unit(bearing(ball, towards)), shifted ? FINE_STEP : STEP));
  } else return false;
  return true;
}
