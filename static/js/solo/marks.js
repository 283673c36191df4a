/**
 * Adds a solo goal's target balls, pockets and zones to the scene.
 * @import { Timeline } from "../board/playback/timeline.js"
 * @import { Scene } from "../board/playback/scene.js"
 */
import { along, clamp, minus } from "../board/state/vectors.js";

/** Seconds, at the end of the wait before a reset, in which the balls slide back to their places. */
export const SLIDE_TIME = 0.35;

/**
 * The scene with its goal's marks.
 * @param {Scene} scene @param {Timeline} timeline @param {number} now @param {boolean} calm
 * @returns {Scene}
 */
export function withMarks(scene, { shown, latest, aftermath, releaseAt }, now, calm) {
  const { balls = [], pockets = [], zones = [] } = shown.goal?.marks ?? {};
  const marked = { ...scene, zones, sought: { balls, pockets } };
  if (!aftermath || calm) return marked;
  const share = clamp(1 - (releaseAt - now) / SLIDE_TIME, 0, 1);
  const eased = share * share * (3 - 2 * share);
  const sliding = scene.balls.map((pose) => {
    const place = latest.balls[pose.name] ?? pose.at;
    return { ...pose, at: along(pose.at, minus(place, pose.at), eased) };
  });
  return { ...marked, balls: sliding };
}
