/** Any `<dialog data-part="name">` is opened by a `<button data-opens="name">`. */
import { interceptKeys } from "../../board/input/reach.js";
import { part } from "../../lib/dom.js";

/** @param {string} name */
export const dialog = (name) => /** @type {HTMLDialogElement} */ (part(name));

/** @param {string} [name] the one dialog to have open, if any */
export function showOnly(name) {
  for (const each of document.querySelectorAll("dialog")) each.close();
  if (name) dialog(name).showModal();
}

export function listenToDialogs() {
  for (const opener of document.querySelectorAll("button[data-opens]")) {
    opener.addEventListener("click", () => showOnly(opener.getAttribute("data-opens") ?? ""));
  }
  for (const each of document.querySelectorAll("dialog")) {
    // Its contents fill a dialog, so only a click on the backdrop has the dialog as its target.
    each.addEventListener("click", ({ target }) => target === each && each.close());
  }
  interceptKeys((key) => {
    if (key === "?") showOnly("controls");
    return key === "?";
  });
}
