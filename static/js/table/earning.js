/** @import { Snapshot } from "./protocol.js" */

/**
 * Whether the player can have earned a trophy between two snapshots. The page asks only then.
 * @param {Snapshot} before @param {Snapshot} after
 */
export function mayHaveEarned(before, after) {
  if (before.me.seat === null || before.phase !== "playing") return false;
  if (before.mode === "hotseat" || before.mode === "practice") return false;
  const isSameMatch = after.phase === "playing" && after.match.id === before.match.id;
  if (!isSameMatch) return true;
  // A goal's trophies come with its outcome, or with the upgrades that follow a cleared table.
  return after.goal ? after.choices.length > before.choices.length : after.round !== before.round;
}
