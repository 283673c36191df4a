/**
 * Making a puzzle by pointer and by key.
 * @import { Gesture } from "../../lib/drag.js"
 * @import { Projection } from "../../board/input/reach.js"
 * @import { Point } from "../../board/state/protocol.js"
 * @import { Draft } from "./draft.js"
 */

import { rimOf } from "../../board/2d/view.js";
import { pressPlacingKey } from "../../board/input/arranging.js";
import { reachOf } from "../../board/input/reach.js";
import { callableAt } from "../../board/state/calls.js";
import { along, distance, minus } from "../../board/state/vectors.js";
import { onDrag, pixelOf } from "../../lib/drag.js";
import { isForTable } from "../../lib/focus.js";

/** CSS pixels that a press may wander and still be a tap. */
const WOBBLE = 6;
const POCKETS_ONLY = { balls: [], pocket: true, banked: false, options: [] };

/** Metres beyond the cushions' noses; negative on the cloth. @param {Draft} draft @param {Point} point */
const overhang = ({ geometry: { length, width } }, [x, y]) =>
  Math.max(-x, x - length, -y, y - width);

/** A tap adds a ball, or names a ball or a pocket. A drag moves a ball, or takes it off. @param {Draft} draft @param {Projection} view @param {Point} start a pixel @returns {Gesture} */
export function beginEdit(draft, view, start) {
  const { placer } = draft;
  const point = view.toTable(start);
  const ball = placer.ballAt(point, reachOf(view, start));
  // The grip's offset is kept, so that a finger need not cover the ball.
  const offset = minus(ball ? placer.balls[ball] : point, point);
  let isTap = true;
  placer.pick(ball);

  return {
    move(pixel) {
      isTap &&= distance(pixel, start) < WOBBLE;
      if (isTap) return;
      const wanted = along(view.toTable(pixel), offset, 1);
      draft.isLeaving = placer.canRemove && overhang(draft, wanted) > rimOf(draft.geometry);
      placer.move(wanted);
    },
    release() {
      if (draft.isLeaving) placer.remove();
      else if (!isTap) placer.putDown();
      else if (ball) draft.setTarget(ball);
      else tapTable(draft, point, reachOf(view, start));
      draft.isLeaving = false;
    },
    cancel() {
      draft.isLeaving = false;
      placer.putBack();
    },
  };
}

/** @param {Draft} draft @param {Point} point @param {number} reach */
function tapTable(draft, point, reach) {
  const named = callableAt(draft.lie, POCKETS_ONLY, point, reach);
  if (named && "pocket" in named) {
    draft.setPocket(named.pocket === draft.puzzle.pocket ? null : named.pocket);
  } else if (overhang(draft, point) < 0) draft.add(point);
}

/** @param {string} key @param {boolean} shifted @param {Draft} draft @param {Projection} view @returns {boolean} whether it meant something */
export function pressEditingKey(key, shifted, draft, view) {
  const { placer } = draft;
  if (key === "a") draft.add();
  else if (key === "t") draft.setTarget(placer.picked);
  else if (key === "u") draft.undo();
  else if (key === "escape") placer.pick(null);
  else return pressPlacingKey(key, shifted, placer, view);
  return true;
}

/** @param {HTMLElement} stage @param {Draft} draft @param {Projection} view */
export function listenForEditing(stage, draft, view) {
  onDrag(stage, (press) => beginEdit(draft, view, pixelOf(press)));
  window.addEventListener("keydown", (event) => {
    const { target, key, shiftKey } = event;
    if (!isForTable(event) || (target instanceof Element && target.matches("select, input")))
      return;
    if (pressEditingKey(key.toLowerCase(), shiftKey, draft, view)) event.preventDefault();
  });
  window.addEventListener("keyup", ({ key }) => key.startsWith("Arrow") && draft.placer.putDown());
}
