/**
 * Keeps every page's balance fresh, and its bar about a match in play or a seat. Asking the server
 * also tells it that the player has not left that match.
 * @import { OwnSeat } from "../play/words/own-seat.js"
 */

import { byId, clockFace, oneAtATime, part, say, write } from "../lib/dom.js";
import { getJson, retryDelay } from "../lib/http.js";
import { seatNoticeOf } from "../play/words/own-seat.js";

/** Milliseconds between requests, while the player has a seat at another table. */
const PERIOD = 2000;

const bar = byId("seat-bar");
const pageTitle = document.title;
/** @type {OwnSeat | null} */
let seat = JSON.parse(byId("own-seat").textContent ?? "null");
/** @type {OwnSeat | null} */
let lastInPlay = null;
let heardAt = performance.now();
let askAt = 0;

function show() {
  if (seat?.phase === "playing") lastInPlay = seat;
  const notice = seatNoticeOf(seat, lastInPlay);
  bar.hidden = !notice;
  if (notice?.kind === "turn") document.title = `● ${notice.title}`;
  else if (bar.dataset.kind === "turn") document.title = pageTitle;
  bar.dataset.kind = notice?.kind ?? "";
  if (!notice) return;
  write(part("seat-title"), notice.title);
  write(part("seat-words"), notice.words);
  write(part("seat-link"), notice.label);
  part("seat-link").setAttribute("href", notice.address);
  part("seat-dismiss").hidden = seat !== null;
  const left = seat?.time_left ?? null;
  const age = (performance.now() - heardAt) / 1000;
  say(part("seat-clock"), left === null ? "" : clockFace(Math.max(0, left - age)));
}

const refresh = oneAtATime(async () => {
  const reply = await getJson("/api/me/");
  const { ok, status, content } = reply;
  askAt = performance.now() + retryDelay(reply, PERIOD);
  if (status === 401) seat = lastInPlay = null;
  if (ok) {
    const isHere = location.pathname === `/tables/${content.seat?.table}/`;
    [seat, heardAt] = [isHere ? null : content.seat, performance.now()];
    // A table shows the balance itself, once the balls have stopped.
    const balance = document.querySelector("body:not(.at-table) [data-balance]");
    if (balance) write(balance, content.balance.toLocaleString("en"));
  }
  show();
});

part("seat-dismiss").addEventListener("click", () => {
  lastInPlay = null;
  show();
});
document.addEventListener("account-changed", refresh);
document.addEventListener("visibilitychange", () => document.hidden || refresh());
window.addEventListener("focus", refresh);
window.addEventListener("pageshow", ({ persisted }) => persisted && refresh());
setInterval(() => {
  if (!seat) return;
  show();
  if (performance.now() >= askAt) refresh();
}, 500);
show();
