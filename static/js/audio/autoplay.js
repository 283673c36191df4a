/**
 * Starts audio within the browser's autoplay policy. A page loads the mixer when the pointer first
 * moves, or with the first gesture, before which a browser would refuse to play sound.
 * @import { Mixer } from "./mixer.js"
 */
import { preferences } from "../board/state/preferences.js";
import { canBuzz, declareSound } from "../lib/audio-session.js";

/** A finger counts only once it lifts, and a setting only once it has changed. */
const GESTURES = ["pointerdown", "pointerup", "touchend", "keydown", "click", "change"];

const isAudible = () => preferences.sound || preferences.radio;

/** Should the network be down, the page stays silent. */
const fetchCode = () => import("./mixer.js").catch(() => null);

/** @type {Promise<Mixer> | null} */
let opening = null;

/** @param {(mixer: Mixer) => void} open */
function listenForGestures(open) {
  /** @type {AudioContext | null} */
  let context = null;
  /** @param {Event} event */
  const wake = (event) => {
    declareSound(isAudible());
    if (!isAudible() && !(preferences.haptics && canBuzz()))
      return void context?.suspend().catch(() => {});
    // A stroke by touch ends in the first gesture, and the code should be here by then.
    const code = fetchCode();
    if (!(navigator.userActivation?.hasBeenActive ?? event.type === "click")) return;
    if (!context) {
      const made = new AudioContext();
      code.then((loaded) => loaded && open(new loaded.Mixer(made)));
      context = made;
    }
    // Safari starts only within a gesture, and stops again for a phone call.
    // Firefox rejects a change that is still pending when the page is left.
    if (!isAudible()) context.suspend().catch(() => {});
    else if (context.state !== "running") context.resume().catch(() => {});
  };
  for (const type of GESTURES) window.addEventListener(type, wake, { capture: true });
  // A mouse moves well before it shoots.
  window.addEventListener("pointermove", () => isAudible() && fetchCode(), { once: true });
}

/**
 * @param {(mixer: Mixer) => () => void} join
 * @returns {() => void} calls what `join` returned, and does nothing until then
 */
export function onceAudioStarts(join) {
  let follow = () => {};
  opening ??= new Promise((open) => "AudioContext" in window && listenForGestures(open));
  opening.then((mixer) => {
    follow = join(mixer);
    mixer.context.addEventListener("statechange", follow);
    follow();
  });
  return () => follow();
}
