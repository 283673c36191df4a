/**
 * The aim line. It is straight-line geometry, not a simulation: throw, swerve and what follow or
 * draw do after the contact are left to the player's judgement.
 * @import { Geometry, Point } from "./protocol.js"
 *
 * @typedef {object} Guide
 * @property {Point} from
 * @property {Point} ghost the cue ball's centre at its first contact
 * @property {string | null} ball the ball that it meets there
 * @property {boolean} warning it meets a ball that is no target, or drops
 * @property {Point | null} cueLine where it goes next, as long as its share of the speed
 * @property {{from: Point, line: Point} | null} objectLine likewise, for the ball that it meets
 */
import { along, bearing, clamp, distance, dot, minus, unit } from "./plane.js";

const NEVER = Number.POSITIVE_INFINITY;

/**
 * @param {Geometry} geometry
 * @param {Record<string, Point>} balls
 * @param {string[]} targets
 * @param {number} heading
 * @returns {Guide}
 */
export function traceGuide(geometry, balls, targets, heading) {
  const from = balls.cue;
  const direction = unit(heading);
  const { travel, ball, touching } = firstContact(geometry, balls, direction);
  const ghost = along(from, direction, travel);
  if (!touching) return { from, ghost, ball, warning: true, cueLine: null, objectLine: null };

  const normal = unit(bearing(ghost, touching));
  const fullness = dot(direction, normal);
  if (!ball) {
    const cueLine = along(direction, normal, -2 * fullness);
    return { from, ghost, ball, warning: false, cueLine, objectLine: null };
  }
  return {
    from,
    ghost,
    ball,
    warning: !targets.includes(ball),
    cueLine: along(direction, normal, -fullness),
    objectLine: { from: touching, line: along([0, 0], normal, fullness) },
  };
}

/** @param {Geometry} geometry @param {Record<string, Point>} balls @param {Point} direction */
function firstContact(geometry, balls, direction) {
  const from = balls.cue;
  const radius = geometry.ball_radius;
  /** @type {{travel: number, ball: string | null, touching: Point | null}} */
  let first = { travel: Math.hypot(geometry.length, geometry.width), ball: null, touching: null };

  for (const [ball, centre] of Object.entries(balls)) {
    const travel = ball === "cue" ? NEVER : toCircle(from, direction, centre, 2 * radius);
    if (travel < first.travel) first = { travel, ball, touching: centre };
  }
  for (const { outline } of geometry.cushions) {
    for (let index = 1; index < outline.length; index++) {
      const [a, b] = [outline[index - 1], outline[index]];
      const travel = toEdge(from, direction, a, b, radius);
      if (travel >= first.travel) continue;
      first = { travel, ball: null, touching: nearestOn(a, b, along(from, direction, travel)) };
    }
  }
  for (const pocket of geometry.pockets) {
    const travel = toCircle(from, direction, pocket.centre, pocket.radius);
    if (travel < first.travel) first = { travel, ball: null, touching: null };
  }
  return first;
}

/** @param {Point} from @param {Point} direction @param {Point} centre @param {number} radius */
function toCircle(from, direction, centre, radius) {
  const offset = minus(centre, from);
  const ahead = dot(offset, direction);
  const depth = radius ** 2 - (dot(offset, offset) - ahead ** 2);
  return ahead <= 0 || depth < 0 ? NEVER : Math.max(0, ahead - Math.sqrt(depth));
}

/**
 * How far a ball travels before it touches the edge from `a` to `b`, or one of its ends.
 * @param {Point} from @param {Point} direction @param {Point} a @param {Point} b
 * @param {number} radius
 */
function toEdge(from, direction, a, b, radius) {
  const tangent = unit(bearing(a, b));
  /** @type {Point} */
  const normal = [-tangent[1], tangent[0]];
  const gap = dot(minus(from, a), normal);
  const closing = -Math.sign(gap) * dot(direction, normal);
  if (closing > 0) {
    const travel = Math.max(0, (Math.abs(gap) - radius) / closing);
    const place = dot(minus(along(from, direction, travel), a), tangent);
    if (place >= 0 && place <= distance(a, b)) return travel;
  }
  return Math.min(toCircle(from, direction, a, radius), toCircle(from, direction, b, radius));
}

/** @param {Point} a @param {Point} b @param {Point} point */
function nearestOn(a, b, point) {
  const edge = minus(b, a);
  return along(a, edge, clamp(dot(minus(point, a), edge) / dot(edge, edge), 0, 1));
}
