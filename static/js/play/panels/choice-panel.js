/**
 * The panel of choices after a foul or an illegal break.
 * @import { Play } from "../../board/controller/play.js"
 */
import { make, onSingleClick, part } from "../../lib/dom.js";

/** The options after a foul or a bad break. The others see them too, but cannot press them. @param {Play} play @returns {() => void} */
export function mountChoicePanel(play) {
  const panel = part("choices");
  let listed = "";

  return () => {
    const { choices, choice_labels } = play.shown;
    panel.hidden = choices.length === 0 || play.timeline.playback !== null || play.closed;
    const wanted = JSON.stringify([choices, choice_labels]);
    if (wanted !== listed) {
      listed = wanted;
      const buttons = choices.map((option, index) => {
        const button = make("button", "button", choice_labels[option]);
        button.setAttribute("aria-keyshortcuts", String(index + 1));
        onSingleClick(button, () => play.choose(option));
        return button;
      });
      panel.replaceChildren(...buttons);
    }
    for (const button of panel.children) button.toggleAttribute("disabled", !play.canChoose);
  };
}
