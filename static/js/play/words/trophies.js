/**
 * When a table checks for new trophies.
 * @import { Snapshot } from "../../board/state/protocol.js"
 */

/**
 * Whether the player can have earned a trophy between two snapshots. The page asks only then.
 * @param {Snapshot} before @param {Snapshot} after
 */
export function mayHaveEarned(before, after) {
  if (before.is_local || before.me.seat === null || before.phase !== "playing") return false;
  if (before.mode === "hotseat" || before.mode === "practice") return false;
  if (after.phase !== "playing") return true;
  return !after.goal && (after.round !== before.round || after.match.id !== before.match.id);
}
