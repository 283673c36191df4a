/**
 * Gives a page its sound, and the controls for it.
 * @import { Views } from "../board/views.js"
 * @import { Viewer } from "../board/viewer/viewer.js"
 * @import { Play } from "../board/controller/play.js"
 */

import { interceptKeys } from "../board/input/reach.js";
import { preferences } from "../board/state/preferences.js";
import { canBuzz } from "../lib/audio-session.js";
import { part } from "../lib/dom.js";
import { onceAudioStarts } from "./autoplay.js";

/** @param {string} name */
const setting = (name) =>
  /** @type {HTMLInputElement} */ (part("preferences-form").querySelector(`[name=${name}]`));

/** Call it once the preferences are loaded. @param {Play} play @param {Views} renderer @returns {() => void} */
export function mountSound(play, renderer) {
  // The player may have turned it on before the operator disabled it.
  preferences.radio &&= setting("radio") !== null;
  setting("haptics").parentElement?.toggleAttribute("hidden", !canBuzz());
  part("open-sound").addEventListener("click", () => {
    const section = setting(preferences.radio ? "radio" : "sound").closest("details");
    section?.toggleAttribute("open", true);
    // By then the dialog is open.
    requestAnimationFrame(() => section?.scrollIntoView({ block: "nearest" }));
  });
  interceptKeys((key) => {
    if (key === "m") setting("sound").click();
    return key === "m";
  });
  return onceAudioStarts((mixer) => {
    setting("volume").addEventListener("change", () => mixer.sample());
    return mixer.hearTable(play, renderer);
  });
}

/** @param {Viewer} viewer */
export function hearRecordings(viewer) {
  viewer.addEventListener(
    "drawn",
    onceAudioStarts((mixer) => mixer.hearRecordings(viewer)),
  );
}

/** For a page that has no Settings. It starts as the player has them, and holds for the page. */
export function mountSoundButton() {
  const button = part("sound");
  Object.assign(preferences, JSON.parse(button.dataset.preferences ?? ""), { haptics: false });
  button.ariaPressed = String(preferences.sound);
  button.addEventListener("click", () => {
    preferences.sound = !preferences.sound;
    button.ariaPressed = String(preferences.sound);
    button.dispatchEvent(new Event("change"));
  });
}
