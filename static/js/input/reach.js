/**
 * What naming a ball and arranging the balls have in common.
 * @import { Renderer } from "../render/flat.js"
 * @typedef {Pick<Renderer, "toTable" | "toScreen">} Projection
 */
import { distance } from "../table/plane.js";

/** CSS pixels beyond its edge within which a press still means a ball or a pocket. */
const REACH = 18;

/** That reach in metres, at the present zoom. @param {Projection} view */
export const reachOf = (view) => distance(view.toTable([0, 0]), view.toTable([REACH, 0]));

/** Keys belong to the browser, a dialog or the sidebar before they belong to the game. @param {KeyboardEvent} event */
export function isForTable({ ctrlKey, metaKey, altKey, target }) {
  if (ctrlKey || metaKey || altKey || document.querySelector("dialog[open]")) return false;
  return !(target instanceof Element && target.closest(".sidebar"));
}

/**
 * Hears keys before the cue does, and keeps from it those that `press` has a use for.
 * @param {(key: string, shifted: boolean) => boolean} press
 */
export function interceptKeys(press) {
  /** @param {KeyboardEvent} event */
  const listener = (event) => {
    if (!isForTable(event)) return;
    if (!press(event.key.toLowerCase(), event.shiftKey)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    // Or the next Space would press whichever button was used last.
    if (event.target instanceof HTMLButtonElement) event.target.blur();
  };
  window.addEventListener("keydown", listener, { capture: true });
}
