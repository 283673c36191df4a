/** Getting a seat from the lobby. A visitor who is nobody yet becomes a guest on the way. */
import { postJson } from "./http.js";

/**
 * Ask for a table, and go to it.
 * @param {string} address @param {object} wish
 * @returns {Promise<string | null>} why not
 */
export async function takeSeat(address, wish) {
  const ways = document.querySelector("[data-guest-door]");
  if (ways instanceof HTMLElement && ways.dataset.guestDoor) {
    const { ok, content } = await postJson(ways.dataset.guestDoor);
    if (!ok) return content.detail;
    ways.dataset.csrfToken = content.csrf_token;
    delete ways.dataset.guestDoor;
  }
  const { ok, content } = await postJson(address, wish);
  if (!ok) return content.detail;
  location.assign(`/tables/${content.id}/`);
  return null;
}
