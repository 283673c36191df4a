/**
 * @import { Play } from "../table/play.js"
 * @import { Preferences, StrokeStyle } from "../table/preferences.js"
 */
import { postJson } from "../net/http.js";
import { preferences } from "../table/preferences.js";
import { part, write } from "./parts.js";

/**
 * Sends one request at a time, so that an old choice cannot overtake a new one. What could not be
 * saved goes again with the next change.
 * @param {HTMLElement} note @returns {(change: Partial<Preferences>) => Promise<void>}
 */
function saver(note) {
  /** @type {Partial<Preferences>} */
  let unsaved = {};
  let busy = false;
  return async (change) => {
    unsaved = { ...unsaved, ...change };
    if (busy) return;
    busy = true;
    write(note, "Saving…");
    let [sent, saved] = [{}, false];
    while (sent !== unsaved) {
      sent = unsaved;
      saved = (await postJson("/api/preferences/", sent, { keepalive: true })).ok;
    }
    if (saved) unsaved = {};
    busy = false;
    note.classList.toggle("failed", !saved);
    write(note, saved ? "Saved." : "Not saved: it holds on this page only.");
  };
}

/** Loads the player's preferences. A change takes effect at once. @param {Play} play */
export function mountPreferences(play) {
  Object.assign(preferences, JSON.parse(document.getElementById("preferences")?.textContent ?? ""));
  const form = /** @type {HTMLFormElement} */ (part("preferences-form"));
  const { stroke_style: style, sensitivity, guide, snap } = form;
  const save = saver(part("preferences-note"));

  const showSensitivity = () => {
    sensitivity.ariaValueText = `${Math.round(100 * preferences.sensitivity)}%`;
    write(part("sensitivity-value"), sensitivity.ariaValueText);
  };
  style.value = preferences.stroke_style;
  sensitivity.value = preferences.sensitivity;
  guide.checked = preferences.guide;
  snap.checked = preferences.snap;
  showSensitivity();

  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", () => {
    // A power left standing on the slider means nothing to another style.
    if (style.value !== preferences.stroke_style) play.adjust({ power: 0 });
    preferences.stroke_style = /** @type {StrokeStyle} */ (style.value);
    preferences.sensitivity = sensitivity.valueAsNumber;
    preferences.guide = guide.checked;
    preferences.snap = snap.checked;
    showSensitivity();
    play.changed();
  });
  form.addEventListener("change", ({ target }) => {
    const name = /** @type {keyof Preferences} */ (/** @type {HTMLInputElement} */ (target).name);
    save({ [name]: preferences[name] });
  });
}
