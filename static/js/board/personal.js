/**
 * @import { Play } from "./state/play.js"
 * @import { Point } from "./state/protocol.js"
 * @import { Scene } from "./state/scene.js"
 */
import { powerOf } from "./state/cue.js";
import { shortened } from "./state/guide.js";
import { along, bearing, clamp, unit } from "./state/plane.js";
import { preferences } from "./state/preferences.js";

/** Metres of the object ball's way that belong in a close-up. */
const ONWARD = 0.7;

/** The scene as this player likes it. @param {Scene} scene @param {Play} play @returns {Scene} */
export function personal(scene, play) {
  const guide = scene.guide && shortened(scene.guide, preferences.guide ? "full" : "none");
  const liked = { ...scene, guide };
  if (!scene.stick || preferences.stroke_style !== "flick") return liked;

  const { playback } = play.timeline;
  const heat = playback ? powerOf(playback.shot.stroke.speed) : play.cue.power;
  const stick = { ...scene.stick, heat, gap: (!playback && play.cue.gap) || scene.stick.gap };
  return { ...liked, stick };
}

/** What a close-up should show, the most important last. @param {Scene} scene @returns {Point[]} */
export function subjectOf({ guide, stick, hand, config }) {
  if (!guide || hand === "moving") return stick ? [stick.ball] : [];
  if (!guide.objectLine) return [guide.from, guide.ghost];
  const [x, y] = along(guide.objectLine.from, unit(bearing([0, 0], guide.objectLine.line)), ONWARD);
  const { length, width } = config.geometry;
  return [guide.from, [clamp(x, 0, length), clamp(y, 0, width)], guide.ghost];
}
