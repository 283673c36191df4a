/**
 * One match of the bracket.
 * @import { Fixture, Slot } from "./protocol.js"
 */
import { make } from "../lib/dom.js";

/** @type {Record<string, string>} */
const NOTES = {
  called: "Players called",
  playing: "Live · Watch",
  won: "Replay",
  walkover: "Walkover",
  no_show: "No-show",
  retired: "Withdrawn",
  double_forfeit: "Both forfeited",
  cancelled: "Called off",
  bye: "Bye",
};

/** @param {Fixture} fixture */
function noteOf({ state, side, round }) {
  if (side === "final" && round === 2 && state === "waiting") return "If needed";
  return side === "final" && round === 2 && state === "bye" ? "Not needed" : (NOTES[state] ?? "");
}

/** @param {Slot} slot @param {Fixture} fixture */
function nameOf({ username, winner_of, loser_of }, { state }) {
  if (username !== null) return username;
  if (state === "bye") return "—";
  return winner_of === null ? `Loser of ${loser_of}` : `Winner of ${winner_of}`;
}

/** Only a match that is being played, or was played out, has a score. @param {Fixture} fixture @param {number} index */
export function scoreOf({ state, racks, winner }, index) {
  if (state === "won" || state === "playing") return String(racks?.[index] ?? 0);
  return winner === index ? "✓" : "";
}

/** A fixture leads to its table, and afterwards to its match, if one was begun. @param {Fixture} fixture */
export function addressOf({ state, table, match }) {
  if (table !== null) return `/tables/${table}/`;
  return match === null || state === "playing" ? null : `/matches/${match}/analysis/`;
}

/** @param {Fixture} fixture @param {number} index @param {string | undefined} me */
function line(fixture, index, me) {
  const slot = fixture.slots[index];
  const hasWon = fixture.winner === index;
  const row = make("span", "slot");
  row.classList.toggle("open", slot.username === null);
  row.classList.toggle("own", slot.username === me);
  row.classList.toggle("won", hasWon);
  row.classList.toggle("lost", fixture.winner === 1 - index || fixture.state === "double_forfeit");
  const name = make("span", "slot-name", nameOf(slot, fixture));
  name.title = slot.username ?? "";
  row.append(make("span", "seed", String(slot.seed ?? "")), name);
  if (slot.kind === "bot") row.appendChild(make("span", "badge", "Bot")).dataset.kind = slot.kind;
  row.append(make("b", "racks", scoreOf(fixture, index)));
  if (hasWon) row.append(make("span", "visually-hidden", "Winner"));
  return row;
}

/** Fills a link in place, so that focus survives. @param {HTMLElement} card @param {Fixture} fixture @param {string | undefined} me */
export function fillCard(card, fixture, me) {
  const head = make("span", "fixture-head");
  head.append(make("span", "", `Match ${fixture.number}`), make("span", "note", noteOf(fixture)));
  card.replaceChildren(head, line(fixture, 0, me), line(fixture, 1, me));
  card.dataset.state = fixture.state;
  const address = addressOf(fixture);
  if (address) card.setAttribute("href", address);
  else card.removeAttribute("href");
}
