/**
 * Calls and choices, by pointer and by key.
 * @import { Play } from "../controller/play.js"
 * @import { Projection } from "./reach.js"
 */

import { pixelOf } from "../../lib/drag.js";
import { nextIn } from "../controller/caller.js";
import { callableAt } from "../state/calls.js";
import { interceptKeys, reachOf } from "./reach.js";

/** @param {HTMLElement} stage @param {Play} play @param {Projection} view */
export function listenForCalls(stage, play, view) {
  /** The pointer that is down alone. A second finger makes it a pinch. @type {number | null} */
  let pointer = null;
  /** @param {PointerEvent} event */
  const press = (event) => {
    const picks = play.caller.picking && event.isPrimary && event.button === 0;
    pointer = picks ? event.pointerId : null;
    if (picks) event.stopImmediatePropagation();
  };
  /** @param {PointerEvent} event */
  const release = (event) => {
    const { caller } = play;
    if (event.pointerId !== pointer || !caller.picking || !caller.calling) return;
    pointer = null;
    const pixel = pixelOf(event);
    const pick = callableAt(play.lie, caller.calling, view.toTable(pixel), reachOf(view, pixel));
    if (pick) caller.name(pick);
    // A ball may be followed by its pocket; after anything else it is back to aiming.
    caller.setPicking(pick !== null && "ball" in pick && caller.calling.pocket);
  };
  /** The cue must not follow a mouse that is on its way to a pocket. @param {PointerEvent} event */
  const hover = (event) => {
    if (play.caller.picking && event.buttons === 0) event.stopImmediatePropagation();
  };
  stage.addEventListener("pointerdown", press, { capture: true });
  stage.addEventListener("pointerup", release, { capture: true });
  stage.addEventListener("pointermove", hover, { capture: true });
  interceptKeys((key, shifted) => pressCallKey(key, shifted, play));
}

/** @param {string} key @param {boolean} shifted @param {Play} play @returns {boolean} whether it meant something */
export function pressCallKey(key, shifted, play) {
  const { caller, shown } = play;
  const choice = play.canChoose && shown.choices[Number(key) - 1];
  const way = shifted ? -1 : 1;
  if (choice) play.choose(choice);
  else if (!caller.calling) return false;
  else if (key === "k") caller.nextBall(way);
  else if (key === "p") caller.nextPocket(way);
  else if (key === "o") caller.followAim();
  else if (key === "x") caller.declare(nextIn([null, ...caller.calling.options], caller.option, 1));
  else if (key === "escape" && caller.picking) caller.setPicking(false);
  else return false;
  return true;
}
