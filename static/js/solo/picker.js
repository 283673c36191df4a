/**
 * The picker for a solo goal's offers.
 * @import { Attempt } from "./attempt.js"
 */
import { make, onSingleClick, part } from "../lib/dom.js";

/** The cards from which one offer is taken. @param {Attempt} attempt @returns {() => void} */
export function mountPicker(attempt) {
  const { play } = attempt;
  const [picker, cards] = [part("picker"), part("offers")];
  let dealt = "[]";

  return () => {
    const { offers } = attempt;
    picker.hidden = offers.length === 0;
    if (JSON.stringify(offers) !== dealt) {
      dealt = JSON.stringify(offers);
      cards.replaceChildren(
        ...offers.map(({ option, title, text }, index) => {
          const card = make("button", "offer-card");
          const key = make("kbd", "", String(index + 1));
          key.ariaHidden = "true";
          card.ariaKeyShortcuts = key.textContent;
          card.append(key, make("b", "", title), make("span", "", text));
          onSingleClick(card, () => play.choose(option));
          return card;
        }),
      );
      part(picker.hidden ? "stage" : "picker").focus();
    }
    for (const card of cards.children) card.toggleAttribute("disabled", !play.canChoose);
  };
}
