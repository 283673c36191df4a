/**
 * What offline play keeps in local storage. A value of another format counts as absent.
 * @typedef {"table" | "preferences" | "player" | "shot" | "progress" | "unsent"} Place
 * @typedef {number | null} Owner a player's id, or null while nobody is logged in
 */
import { withStorage } from "../lib/storage.js";

const FORMAT = 1;
/** Each owner has their own of these. The other places are the device's. @type {Place[]} */
export const PERSONAL = ["shot", "progress", "unsent"];

/** @param {Place} place @param {Owner} owner */
const keyOf = (place, owner) =>
  owner !== null && PERSONAL.includes(place) ? `offline-${place}-${owner}` : `offline-${place}`;

/** @param {Place} place @param {Owner} [owner] @returns {any} null if there is nothing */
export function take(place, owner = null) {
  try {
    const stored = JSON.parse(withStorage((storage) => storage.getItem(keyOf(place, owner))) ?? "");
    return stored.format === FORMAT ? stored.value : null;
  } catch {
    return null;
  }
}

/** @param {Place} place @param {unknown} value null clears it @param {Owner} [owner] @returns {boolean} whether the browser allowed it */
export function put(place, value, owner = null) {
  const outcome = withStorage((storage) => {
    if (value === null) storage.removeItem(keyOf(place, owner));
    else storage.setItem(keyOf(place, owner), JSON.stringify({ format: FORMAT, value }));
  });
  return outcome !== null;
}

/** Whoever was logged in when the site last answered. @returns {Owner} */
export const currentOwner = () => take("player")?.id ?? null;
