/**
 * The lobby's form for a table of your own. The server says what each game offers.
 *
 * @typedef {[value: string | number | boolean, label: string][]} Options
 * @typedef {{key: string, label: string, options: Options, standard: unknown}} Setting
 * @typedef {{key: string, title: string, sizes: Options, style: string,
 *   styles: Record<string, Setting[]>}} Game
 */

import { byId, say } from "../lib/dom.js";
import { takeSeat } from "../lib/take-seat.js";
import { mountLevels } from "../lobby/level-picker.js";

/** @type {Game[]} */
const games = JSON.parse(byId("menu").textContent ?? "[]");
const dialog = /** @type {HTMLDialogElement} */ (byId("new-table"));
const form = /** @type {HTMLFormElement} */ (dialog.querySelector("form"));
const ranked = /** @type {HTMLInputElement} */ (form.elements.namedItem("ranked"));
const snap = /** @type {HTMLInputElement} */ (form.elements.namedItem("snap"));
const chosenLevel = mountLevels(byId("levels"), byId("level-blurb"));
const submit = /** @type {HTMLButtonElement} */ (form.querySelector("[type=submit]"));
/** Alone at the table, only what is on the cloth matters. */
const FOR_PRACTICE = ["obstacles", "guide", "setup"];

let mode = "room";
/** Until the player says, snapping is on wherever nothing is at stake. @type {boolean | null} */
let snapping = null;
/** What the player has picked. A pick that the game lacks waits for one that has it. @type {Record<string, unknown>} */
const picked = {};

/** @param {Setting} setting */
const chosen = ({ key, options, standard }) =>
  options.some(([value]) => value === picked[key]) ? picked[key] : standard;

/** Everything that the form shows now. */
function settings() {
  const game = games.find(({ key }) => key === picked.game) ?? games[0];
  /** @type {(key: string, label: string, options: Options, standard: unknown) => Setting} */
  const setting = (key, label, options, standard) => ({ key, label, options, standard });
  /** @type {Options} */
  const styles = Object.keys(game.styles).map((name) => [
    name,
    name[0].toUpperCase() + name.slice(1),
  ]);
  const style = setting("style", "Style", styles, game.style);
  const table = setting("table", "Table", game.sizes, game.sizes[0][0]);
  const which = setting(
    "game",
    "Game",
    games.map(({ key, title }) => [key, title]),
    game.key,
  );
  const rules = game.styles[String(chosen(style))].filter(
    ({ key }) => mode !== "practice" || FOR_PRACTICE.includes(key),
  );
  return { which, style, table, rules };
}

/** @param {Setting} setting */
function field(setting) {
  const select = Object.assign(document.createElement("select"), { id: `pick-${setting.key}` });
  for (const [value, label] of setting.options) {
    select.add(new Option(label, String(value), false, value === chosen(setting)));
  }
  select.disabled = setting.options.length === 1;
  select.addEventListener("change", () => {
    picked[setting.key] = setting.options[select.selectedIndex][0];
    show();
    byId(select.id).focus();
  });
  const label = Object.assign(document.createElement("label"), { htmlFor: select.id });
  label.append(setting.label);
  const box = Object.assign(document.createElement("div"), { className: "field" });
  box.append(label, select);
  return box;
}

function show() {
  const { which, style, table, rules } = settings();
  byId("basics").replaceChildren(...[which, style, table].map(field));
  byId("house-rules")
    .querySelector(".settings")
    ?.replaceChildren(...rules.map(field));
  const changed = rules.filter((rule) => chosen(rule) !== rule.standard).length;
  byId("changed-rules").textContent = changed ? `${changed} changed` : "standard";
  byId("ranked").hidden = mode !== "room" || !("onOffer" in byId("ranked").dataset);
  ranked.disabled = changed > 0;
  if (ranked.disabled || mode !== "room") ranked.checked = false;
  snap.checked = snapping ?? !ranked.checked;
  byId("levels").hidden = mode !== "ai";
  byId("new-table-fault").hidden = true;
}

function create() {
  const { which, style, table, rules } = settings();
  const house_rules = Object.fromEntries([style, ...rules].map((rule) => [rule.key, chosen(rule)]));
  const body = {
    mode,
    game: chosen(which),
    table: chosen(table),
    ranked: ranked.checked,
    snap: snap.checked,
    house_rules,
    ...(mode === "ai" && { level: chosenLevel() }),
  };
  return takeSeat("/api/tables/", body, submit);
}

for (const button of document.querySelectorAll("[data-mode]")) {
  button.addEventListener("click", () => {
    mode = button.getAttribute("data-mode") ?? mode;
    byId("new-table-title").textContent = button.querySelector("b")?.textContent ?? "";
    submit.textContent = mode === "room" ? "Make the room" : "Start";
    show();
    dialog.showModal();
  });
}
ranked.addEventListener("change", show);
snap.addEventListener("change", () => {
  snapping = snap.checked;
});
byId("new-table-cancel").addEventListener("click", () => dialog.close());
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  say(byId("new-table-fault"), (await create()) ?? "");
});
// The back button may bring this page back as it was left.
addEventListener("pagehide", () => dialog.close());
