/** @import { Point, Snapshot } from "./protocol.js" */
import { along, bearing, clamp, distance, unit } from "./plane.js";

/** Metres of clearance, so that the server's rounding cannot turn a place into an overlap. */
const MARGIN = 0.0005;
const ROUNDS = 12;

/**
 * The place nearest to `wanted` that the snapshot allows the cue ball, so that a dragged ball slides
 * round whatever is in its way. Null when it is boxed in there, or not in hand.
 * @param {Snapshot} snapshot
 * @param {Point} wanted
 * @returns {Point | null}
 */
export function nearestPlace({ placement, balls, config }, wanted) {
  if (!placement) return null;
  const [x0, y0, x1, y1] = placement.region;
  const circles = Object.entries(balls)
    .filter(([name]) => name !== "cue")
    .map(([, [x, y]]) => [x, y, 2 * config.geometry.ball_radius])
    .concat(placement.keep_out);

  let place = wanted;
  for (let round = 0; round < ROUNDS; round++) {
    place = [clamp(place[0], x0 + MARGIN, x1 - MARGIN), clamp(place[1], y0 + MARGIN, y1 - MARGIN)];
    const blocker = circles.find(([x, y, radius]) => distance(place, [x, y]) < radius + MARGIN / 2);
    if (!blocker) return place;
    const [x, y, radius] = blocker;
    place = along([x, y], unit(bearing([x, y], place)), radius + MARGIN);
  }
  return null;
}
