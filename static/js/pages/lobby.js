/** The lobby: a card for each table, changed in place so that focus and hover survive. */

import { followLobby } from "../net/lobby-feed.js";

/** @typedef {import("../net/lobby-feed.js").LobbyTable} LobbyTable */

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const list = byId("tables");
const blank = /** @type {HTMLTemplateElement} */ (byId("table-card")).content.children[0];
const me = list.dataset.me ?? "";
/** @type {Map<number, {card: Element, shown: string}>} */
const cards = new Map();

/** @param {LobbyTable} table */
function stateOf({ access, phase, players, spectators }) {
  const seats =
    access === "open"
      ? ["Both seats free", "One seat free", "Between racks"][players.length]
      : "Locked";
  const state = phase === "playing" ? "In play" : seats;
  return spectators ? `${state} · ${spectators} watching` : state;
}

/** @param {LobbyTable} table */
function termsOf(table) {
  const terms = [table.game_title, table.move_time ? `${table.move_time} s a move` : "no clock"];
  if (table.min_balance > table.stake)
    terms.push(`needs ${table.min_balance.toLocaleString("en")}`);
  return terms.join(" · ");
}

/** @param {Element} seat @param {LobbyTable} table @param {number} index */
function showSeat(seat, { access, players, ranks }, index) {
  const [name, rank = "normal"] = [players[index], ranks[index]];
  const label = document.createElement("span");
  label.textContent = name ?? (access === "open" ? "Free seat" : "Locked");
  seat.classList.toggle("free", !name);
  seat.replaceChildren(label);
  if (name) {
    const avatar = new Image();
    avatar.alt = "";
    avatar.src = `/accounts/avatar/${encodeURIComponent(name)}.svg`;
    seat.prepend(avatar);
  }
  if (rank !== "normal") {
    const badge = Object.assign(document.createElement("b"), {
      className: "badge",
      textContent: rank,
    });
    badge.dataset.rank = rank;
    seat.append(badge);
  }
}

/** @param {Element} card @param {LobbyTable} table */
function fill(card, table) {
  const fields = {
    name: table.name,
    stake: table.stake.toLocaleString("en"),
    terms: termsOf(table),
    state: stateOf(table),
    go: table.players.includes(me)
      ? "Return"
      : table.access === "open" && table.players.length < 2
        ? "Play"
        : "Watch",
  };
  if (table.mode === "room" && fields.go !== "Return") fields.go = "Needs its code";
  card.querySelector("[data-field=stake]")?.toggleAttribute("hidden", table.stake === 0);
  for (const [field, text] of Object.entries(fields)) {
    card.querySelector(`[data-field="${field}"]`)?.replaceChildren(text);
  }
  card.querySelector("a")?.setAttribute("href", `/tables/${table.id}/`);
  card.querySelector("[data-cloth]")?.setAttribute("fill", table.cloth);
  for (const [index, seat] of card.querySelectorAll(".table-seat").entries()) {
    showSeat(seat, table, index);
  }
}

/** @param {LobbyTable[]} tables */
function show(tables) {
  for (const [id, { card }] of cards) {
    if (!tables.some((table) => table.id === id)) {
      card.remove();
      cards.delete(id);
    }
  }
  const reminder = document.getElementById("own-table");
  for (const [index, table] of tables.entries()) {
    const known = cards.get(table.id);
    const card = known?.card ?? /** @type {Element} */ (blank.cloneNode(true));
    const shown = JSON.stringify(table);
    if (shown !== known?.shown) fill(card, table);
    if (list.children[index] !== card) list.insertBefore(card, list.children[index] ?? null);
    cards.set(table.id, { card, shown });
    if (reminder?.dataset.table === String(table.id)) reminder.hidden = !table.players.includes(me);
  }
  byId("no-tables").hidden = tables.length > 0;
}

/** @param {boolean} reachable */
function showLink(reachable) {
  const link = byId("lobby-link");
  const state = reachable ? "live" : "lost";
  if (link.dataset.link === state) return;
  link.dataset.link = state;
  link.textContent = reachable ? "Live" : "Reconnecting…";
}

show(JSON.parse(byId("first-tables").textContent ?? "[]"));
followLobby(list.dataset.page ?? "1", show, showLink);
