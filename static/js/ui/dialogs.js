/** @import { Play } from "../table/play.js" */
import { coins } from "../table/invitation.js";
import { onSingleClick, part, write } from "./parts.js";

/** @param {string} name */
const dialog = (name) => /** @type {HTMLDialogElement} */ (part(name));

/** @param {string} [name] the one dialog to have open, if any */
function showOnly(name) {
  for (const each of document.querySelectorAll("dialog")) each.close();
  if (name) dialog(name).showModal();
}

/** The menu and what it opens, and leaving the table. @param {Play} play @returns {() => void} */
export function mountDialogs(play) {
  for (const opener of document.querySelectorAll("button[data-opens]")) {
    opener.addEventListener("click", () => showOnly(opener.getAttribute("data-opens") ?? ""));
  }
  for (const each of document.querySelectorAll("dialog")) {
    // Its contents fill a dialog, so only a click on the backdrop has the dialog as its target.
    each.addEventListener("click", ({ target }) => target === each && each.close());
  }

  const leave = () => {
    showOnly();
    play.request("leave_table");
  };
  const racking = () => [play.shown, play.timeline.latest].some(({ phase }) => phase === "playing");
  const leavers = [...document.querySelectorAll("button[data-leaves]")];
  for (const button of leavers) {
    onSingleClick(button, () => (racking() ? showOnly("surrender") : leave()));
  }
  onSingleClick(part("confirm-surrender"), leave);

  return () => {
    const seated = play.shown.me.seat !== null && !play.closed;
    for (const button of leavers) button.toggleAttribute("hidden", !seated);
    write(part("forfeit"), coins(play.shown.pool));
    if (!racking()) dialog("surrender").close();
  };
}
