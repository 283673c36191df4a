/**
 * Drags on the controls beside the table: power, fine aim, spin and elevation.
 * @import { Play } from "../table/play.js"
 * @import { Point } from "../table/protocol.js"
 * @import { Gesture } from "./drag.js"
 */
import { MAX_OFFSET } from "../table/cue.js";
import { onDrag, pixelOf } from "./drag.js";
import { pull } from "./gestures.js";

/** Radians for each CSS pixel. */
export const FINE_RATE = (0.02 * Math.PI) / 180;
const ELEVATION_RATE = (0.7 * Math.PI) / 180;
/** How much of the dial's radius the tip's whole reach is spread over. */
export const DIAL_REACH = 0.78;
/** In ball radii: this near an axis, the tip snaps to it, so that pure draw is easy to ask for. */
const SNAP = 0.035;

/**
 * @param {Record<"power" | "fineAim" | "dial" | "elevation", HTMLElement>} controls
 * @param {Play} play
 */
export function listenOnControls({ power, fineAim, dial, elevation }, play) {
  /** @type {(control: HTMLElement, begin: (start: Point) => Gesture) => void} */
  const whileAiming = (control, begin) =>
    onDrag(control, (press) => {
      if (!play.canAim) return null;
      play.lock(true);
      return begin(pixelOf(press));
    });

  whileAiming(power, (start) => pull(play, start, [0, 1]));

  whileAiming(fineAim, ([startX]) => {
    const { heading } = play.cue;
    return { move: ([x]) => play.adjust({ heading: heading - (x - startX) * FINE_RATE }) };
  });

  whileAiming(elevation, ([, startY]) => {
    const raised = play.cue.elevation;
    return { move: ([, y]) => play.adjust({ elevation: raised + (startY - y) * ELEVATION_RATE }) };
  });

  whileAiming(dial, (start) => {
    const box = dial.getBoundingClientRect();
    /** @param {number} pixels from the dial's centre */
    const offset = (pixels) => {
      const radii = (pixels / ((DIAL_REACH * box.width) / 2)) * MAX_OFFSET;
      return Math.abs(radii) < SNAP ? 0 : radii;
    };
    /** @param {Point} pixel */
    const move = ([x, y]) =>
      play.adjust({
        side: offset(x - box.x - box.width / 2),
        top: offset(box.y + box.height / 2 - y),
      });
    move(start);
    return { move };
  });
}
