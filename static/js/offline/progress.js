/**
 * Drills solved on this device, and sending them to the server.
 * @typedef {{kind: string, key: string, stars: number, hinted: boolean, strokes: object[]}} Solve
 */
import { put, take } from "./shelf.js";

/** As on the server: the strokes that it replays, and the days for which a hint costs stars. */
const [MOST_STROKES, HINT_DAYS] = [4, 2];

/** @returns {Record<string, {stars?: number, hintedOn?: number}>} by "kind/key" */
const standings = () => take("progress") ?? {};
/** Milliseconds. */
export const DAY = 86_400_000;
const today = () => Math.floor(Date.now() / DAY);

/** @param {{kind: string, key: string}} goal */
export const standingOf = ({ kind, key }) => standings()[`${kind}/${key}`] ?? {};

/** @param {{kind: string, key: string}} goal @param {object} change */
function amend(goal, change) {
  const standing = { ...standingOf(goal), ...change };
  put("progress", { ...standings(), [`${goal.kind}/${goal.key}`]: standing });
}

/** @param {{kind: string, key: string}} goal */
export const noteHint = (goal) => amend(goal, { hintedOn: today() });

/** @param {{kind: string, key: string}} goal */
export const wasHinted = (goal) => today() < (standingOf(goal).hintedOn ?? 0) + HINT_DAYS;

/** @returns {Record<string, Solve>} the best solve of each drill that the server has yet to hear of */
export const unsent = () => take("unsent") ?? {};

/** @param {Solve} solve */
export function noteSolve(solve) {
  amend(solve, { stars: Math.max(solve.stars, standingOf(solve).stars ?? 0) });
  if (solve.kind !== "drill" || solve.stars <= (unsent()[solve.key]?.stars ?? 0)) return;
  const strokes = solve.strokes.slice(-MOST_STROKES);
  put("unsent", { ...unsent(), [solve.key]: { ...solve, strokes } });
}

/**
 * A solve is dropped once the server has entered it or found it wrong, and kept on any other answer.
 * @param {(address: string, body: object) => Promise<import("../net/http.js").Answer>} post
 * @returns {Promise<number>} how many were entered
 */
export async function sendSolves(post) {
  let entered = 0;
  for (const { key, stars, hinted, strokes } of Object.values(unsent())) {
    const { ok, status } = await post("/api/solo/offline-drills/", { key, hinted, strokes });
    if (!ok && status !== 400) break;
    entered += Number(ok);
    // Another tab may have done better meanwhile.
    const left = Object.entries(unsent()).filter(
      ([it, solve]) => it !== key || solve.stars > stars,
    );
    put("unsent", left.length > 0 ? Object.fromEntries(left) : null);
  }
  return entered;
}
