/**
 * The words on the scoreboard.
 * @import { Snapshot } from "../../board/state/protocol.js"
 */

import { isMultiplayer, labelOf } from "../../board/state/modes.js";
import { rackLabel } from "../../board/state/stroke-words.js";

/** @param {string} word */
const plural = (word) => (word.endsWith("s") ? `${word}es` : `${word}s`);

/** What is said beside a player's name. @param {Snapshot} snapshot @param {number} index */
export function standingOf({ seats, phase, mode, me, foul_name }, index) {
  const seat = seats[index];
  if (!seat) return { note: "", warning: "" };
  const playing = phase === "playing";
  const multiplayer = isMultiplayer(mode);
  const notes = [
    (multiplayer || mode === "ai") && (index === me.seat ? "you" : labelOf(seat.kind)),
    playing ? seat.group : multiplayer && seat.ready && "ready",
  ];
  const warnings = [
    seat.fouls > 0 && `${seat.fouls} ${seat.fouls === 1 ? foul_name : plural(foul_name)}`,
    seat.owed > 0 && `owes ${seat.owed}`,
  ];
  return {
    note: notes.filter(Boolean).join(" · "),
    warning: playing ? warnings.filter(Boolean).join(" · ") : "",
  };
}

/** Racks are numbered within their match, whereas `round` counts all of the table's. @param {Snapshot} snapshot */
export function progressOf(snapshot) {
  const { phase, match, result, moves, practice } = snapshot;
  if (practice) return `Move ${moves}`;
  if (phase === "waiting") return "";
  const [first, second] = match.racks;
  const isCounted = phase === "finished" && result?.reason === "won";
  return `${rackLabel(snapshot, first + second + (isCounted ? 0 : 1))} · Move ${moves}`;
}
