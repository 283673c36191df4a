/** @import { Play } from "./play.js" */
import { preferences } from "./preferences.js";

/**
 * How to shoot in the slider and flick styles.
 * @param {Play} play @param {boolean} touch
 * @returns {string | null} null where the status line's own hint holds
 */
export function strokeHintOf(play, touch) {
  const style = preferences.stroke_style;
  if (!play.canAim || play.placing || play.caller.picking || style === "pull") return null;
  const hint = (style === "slider" ? sliderHint : flickHint)(play, touch);
  const unaimed = !touch && !play.locked && play.cue.power === 0;
  return unaimed && play.canPlace ? `Drag the cue ball to move it. ${hint}` : hint;
}

/** @param {Play} play @param {boolean} touch */
function sliderHint({ cue, locked }, touch) {
  if (cue.power > 0) return `Press Shoot${touch ? "" : ", Space or Enter"} when you are ready.`;
  if (touch) return "Drag to aim, set the power, then press Shoot.";
  if (locked) return "Aim locked. Set the power on the slider, or click to aim again.";
  return "Point to aim, click to lock the aim, then set the power.";
}

/** @param {Play} play @param {boolean} touch */
function flickHint({ cue, locked }, touch) {
  if (cue.gap !== null) return "Let go while pushing forward. Stop first to cancel.";
  if (cue.power > 0) return "Press Space to shoot. Escape cancels.";
  if (touch) return "Drag to aim, then flick the cue, or the slider, forward.";
  if (locked) return "Aim locked. Press, draw back and flick forward, or click to aim again.";
  return "Point to aim, then press, draw back and flick forward.";
}
