/**
 * Reads the engine's path segments against time.
 * @import { Segment } from "../state/protocol.js"
 * @import { Attitude, Vector } from "../state/attitude.js"
 */
import { spun } from "../state/attitude.js";

const [START, POSITION, VELOCITY, ACCELERATION, SPIN, SPIN_RATE] = [0, 1, 4, 7, 10, 13];
/** Seconds. A sliding ball's axis drifts, so its turn is summed in short steps. */
const ROLL_STEP = 1 / 60;

/** @type {(component: (axis: number) => number) => Vector} */
const vector = (component) => [component(0), component(1), component(2)];

/** @param {Segment[]} path @param {number} t */
const segmentAt = (path, t) => path.findLast((segment) => segment[START] <= t) ?? path[0];

/** @param {Segment[]} path @param {number} t */
export function positionAt(path, t) {
  const segment = segmentAt(path, t);
  const age = Math.max(0, t - segment[START]);
  return vector(
    (axis) =>
      segment[POSITION + axis] +
      age * (segment[VELOCITY + axis] + (age * segment[ACCELERATION + axis]) / 2),
  );
}

/** The velocity with which the ball reached time `t`. @param {Segment[]} path @param {number} t */
export function velocityBefore(path, t) {
  const segment = path.findLast((each) => each[START] < t) ?? path[0];
  const age = t - segment[START];
  return vector((axis) => segment[VELOCITY + axis] + age * segment[ACCELERATION + axis]);
}

/** @param {Segment} segment @param {number} t */
function spinAt(segment, t) {
  const age = t - segment[START];
  const spin = vector((axis) => segment[SPIN + axis] + age * segment[SPIN_RATE + axis]);
  // The cloth wears side spin down to nothing; it never reverses it.
  if (spin[2] * segment[SPIN + 2] <= 0) spin[2] = 0;
  return spin;
}

/**
 * The attitude at time `to` of a ball that had `attitude` at time `from`.
 * @param {Attitude} attitude
 * @param {Segment[]} path
 * @param {number} from
 * @param {number} to
 */
export function rolled(attitude, path, from, to) {
  let turned = attitude;
  for (let index = 0; index < path.length - 1; index++) {
    const end = Math.min(to, path[index + 1][START]);
    for (let t = Math.max(from, path[index][START]); t < end; t += ROLL_STEP) {
      const step = Math.min(ROLL_STEP, end - t);
      turned = spun(turned, spinAt(path[index], t + step / 2), step);
    }
  }
  return turned;
}

/** When the ball stopped, dropped or left the table. @param {Segment[]} path */
export const endOf = (path) => path[path.length - 1][START];
