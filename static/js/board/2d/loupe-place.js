/**
 * Where the magnifier stands. There is no DOM here.
 * @import { Point } from "../state/protocol.js"
 * @import { Scene } from "../playback/scene.js"
 * @import { View } from "./view.js"
 * @typedef {Pick<View, "box" | "upright" | "scale" | "toScreen" | "shows">} Viewport
 */
import { along, bearing, clamp, distance, dot, minus, unit } from "../state/vectors.js";

/** CSS pixels. */
export const LOUPE_RADIUS = 44;
/** What it costs to hide each thing, and to move at all, so that the loupe does not flit about. */
const COST = { shot: 100, objectLine: 20, pocket: 3, ball: 2, moving: 2.5 };

/** @param {Point} point @param {Point} a @param {Point} b */
function offSegment(point, a, b) {
  const way = unit(bearing(a, b));
  return distance(point, along(a, way, clamp(dot(minus(point, a), way), 0, distance(a, b))));
}

/** Spots round the edge of the stage. @param {Viewport} view @returns {Point[]} */
function spotsIn({ box, upright }) {
  const inset = LOUPE_RADIUS + 3;
  return [0.27, 0.73, 0.5, 0, 1].flatMap((long) =>
    [0, 1].map((short) => {
      const [across, down] = upright ? [short, long] : [long, short];
      return /** @type {Point} */ ([
        box.x + inset + across * (box.width - 2 * inset),
        box.y + inset + down * (box.height - 2 * inset),
      ]);
    }),
  );
}

/**
 * The spot that hides the least of what matters.
 * @param {Scene} scene @param {NonNullable<Scene["guide"]>} guide @param {Viewport} view
 * @param {Point | null} present where it stands now
 */
export function placeLoupe({ balls, config }, guide, view, present) {
  const [from, ghost] = [view.toScreen(guide.from), view.toScreen(guide.ghost)];
  const { objectLine } = guide;
  const onward =
    objectLine && view.toScreen(along(objectLine.from, unit(bearing([0, 0], objectLine.line)), 10));
  /** @param {Point} spot */
  const costOf = (spot) => {
    /** @param {Point[]} points */
    const hidden = (points) =>
      points.filter((point) => distance(view.toScreen(point), spot) < LOUPE_RADIUS + 4).length;
    return (
      (offSegment(spot, from, ghost) < LOUPE_RADIUS + 20 ? COST.shot : 0) +
      (onward && offSegment(spot, ghost, onward) < LOUPE_RADIUS + 6 ? COST.objectLine : 0) +
      COST.pocket * hidden(config.geometry.pockets.map(({ centre }) => centre)) +
      COST.ball * hidden(balls.map(({ at }) => at)) +
      (present && distance(present, spot) < 1 ? 0 : COST.moving)
    );
  };
  const spots = spotsIn(view);
  const costs = spots.map(costOf);
  return spots[costs.indexOf(Math.min(...costs))];
}
