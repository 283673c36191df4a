/** The choice of the computer's level, which this browser remembers. */

import { withStorage } from "../lib/storage.js";

const KEY = "computer-level";

/** @param {HTMLElement} box @param {HTMLElement} blurb @returns {() => string | undefined} the level that is chosen */
export function mountLevels(box, blurb) {
  const radios = [...box.querySelectorAll("input")];
  const chosen = () => radios.find(({ checked }) => checked);
  const describe = () => blurb.replaceChildren(chosen()?.dataset.blurb ?? "");

  const remembered = withStorage((storage) => storage.getItem(KEY));
  const last = radios.find(({ value }) => value === remembered);
  if (last) last.checked = true;
  describe();
  box.addEventListener("change", () => {
    describe();
    withStorage((storage) => storage.setItem(KEY, chosen()?.value ?? ""));
  });
  return () => chosen()?.value;
}
