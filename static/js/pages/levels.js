/** The choice of the computer's level, which this browser remembers. */

const KEY = "computer-level";

/** A browser may be set to refuse storage. @param {(storage: Storage) => string | null | void} use */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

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
