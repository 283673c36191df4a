/**
 * The state of the connection, and the server's refusals.
 * @import { LinkState, Refusal } from "../../board/state/protocol.js"
 */
import { part, say, write } from "../../lib/dom.js";

/** Milliseconds. */
const REFUSAL_TIME = 6000;

/** @type {Record<LinkState, string>} */
const LABELS = {
  connecting: "Connecting",
  live: "Live",
  local: "Offline",
  polling: "Slow link",
  offline: "Reconnecting",
  signed_out: "Logged out",
  banned: "Banned",
  gone: "Closed",
  removed: "Removed",
};

let refusalTimer = 0;

/** @param {LinkState} state */
export function showConnection(state) {
  const lamp = part("connection");
  lamp.dataset.state = state;
  write(lamp, LABELS[state]);
  part("offline").hidden = state !== "offline";
  part("signed-out").hidden = state !== "signed_out";
  part("banned").hidden = state !== "banned";
  part("gone").hidden = state !== "gone";
  part("removed").hidden = state !== "removed";
}

/** @param {Pick<Refusal, "detail">} refusal */
export function showRefusal({ detail }) {
  say(part("refusal"), detail);
  clearTimeout(refusalTimer);
  refusalTimer = setTimeout(() => say(part("refusal"), ""), REFUSAL_TIME);
}
