/**
 * The free practice panel.
 * @import { Play } from "../../board/controller/play.js"
 */
import { ballName } from "../../board/state/names.js";
import { make, part } from "../../lib/dom.js";
import { showBalls } from "./ball-row.js";
import { showOnly } from "./dialogs.js";

/** The buttons of free practice. @param {Play} play @returns {() => void} their update */
export function mountPracticePanel(play) {
  const { arranger } = play;
  const undoers = [part("undo"), part("arrange-undo")];
  /** @type {Record<string, () => void>} */
  const deeds = {
    arrange() {
      arranger.setActive(true);
      part("stage").focus();
    },
    "arrange-done": () => arranger.setActive(false),
    "arrange-add": offerSpares,
    "arrange-remove": () => arranger.remove(),
    "arrange-rack": () => arranger.rerack(),
    "arrange-clear": () => arranger.clear(),
  };
  for (const [name, deed] of Object.entries(deeds)) part(name).addEventListener("click", deed);
  for (const button of undoers) button.addEventListener("click", () => arranger.undo());

  function offerSpares() {
    // One red stands for all of them.
    const kinds = new Map(arranger.spare.map((ball) => [ballName(ball), ball]));
    const buttons = [...kinds].map(([name, ball]) => {
      const button = make("button", "button balls");
      button.setAttribute("aria-label", name);
      showBalls(button, [ball]);
      button.addEventListener("click", () => {
        showOnly();
        arranger.add(ball);
      });
      return button;
    });
    part("spare-balls").replaceChildren(...buttons);
    showOnly("spares");
  }

  return () => {
    const { offered, active } = arranger;
    part("arrange").hidden = part("undo").hidden = !offered;
    part("arrange-dock").hidden = !offered || !active;
    part("stage").classList.toggle("arranging", active);
    for (const button of undoers)
      button.toggleAttribute("disabled", !play.shown.practice?.can_undo);
    part("arrange-add").toggleAttribute("disabled", arranger.spare.length === 0);
    part("arrange-remove").toggleAttribute("disabled", !arranger.canRemove);
  };
}
