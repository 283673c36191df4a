/**
 * @import { Play } from "../table/play.js"
 * @import { Point } from "../table/protocol.js"
 * @import { Scene } from "../table/scene.js"
 */
import { powerOf } from "../table/cue.js";
import { shortened } from "../table/guide.js";
import { preferences } from "../table/preferences.js";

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

/** What a close-up should show. @param {Scene} scene @returns {Point[]} */
export function subjectOf({ guide, stick, hand }) {
  if (guide && hand !== "moving") return [guide.from, guide.ghost];
  return stick ? [stick.ball] : [];
}
