/** What offline play keeps on the device. A value of another format counts as absent. */
import { withStorage } from "../ui/storage.js";

const FORMAT = 1;

/** @typedef {"table" | "shot" | "progress" | "unsent" | "preferences"} Place */

/** @param {Place} place @returns {any} null if there is nothing */
export function take(place) {
  try {
    const stored = JSON.parse(withStorage((storage) => storage.getItem(`offline-${place}`)) ?? "");
    return stored.format === FORMAT ? stored.value : null;
  } catch {
    return null;
  }
}

/** @param {Place} place @param {unknown} value null clears it @returns {boolean} whether the browser allowed it */
export function put(place, value) {
  const outcome = withStorage((storage) => {
    if (value === null) storage.removeItem(`offline-${place}`);
    else storage.setItem(`offline-${place}`, JSON.stringify({ format: FORMAT, value }));
  });
  return outcome !== null;
}
