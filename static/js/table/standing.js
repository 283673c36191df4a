/**
 * The words on the scoreboard.
 * @import { Snapshot } from "./protocol.js"
 */
import { hasCompany, labelOf } from "./modes.js";

/** What is said beside a player's name. @param {Snapshot} snapshot @param {number} index */
export function standingOf({ seats, phase, mode, me }, index) {
  const seat = seats[index];
  if (!seat) return { note: "", warning: "" };
  const playing = phase === "playing";
  const company = hasCompany(mode);
  const notes = [
    (company || mode === "ai") && (index === me.seat ? "you" : labelOf(seat.kind)),
    playing ? seat.group : company && seat.ready && "ready",
  ];
  const warnings = [
    seat.fouls > 0 && `${seat.fouls} ${seat.fouls === 1 ? "foul" : "fouls"}`,
    seat.owed > 0 && `owes ${seat.owed}`,
  ];
  return {
    note: notes.filter(Boolean).join(" · "),
    warning: playing ? warnings.filter(Boolean).join(" · ") : "",
  };
}

/** @param {Snapshot} snapshot */
export function progressOf({ round, moves, practice }) {
  if (practice) return `Move ${moves}`;
  return round > 0 ? `Rack ${round} · Move ${moves}` : "";
}
