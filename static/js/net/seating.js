/** Getting a seat from the lobby. A visitor who is nobody yet becomes a guest on the way. */
import { postJson } from "./http.js";

/**
 * Post as somebody: the page names the guests' door if need be.
 * @param {string} address @param {object} [body] @param {import("./http.js").Manner} [manner]
 */
export async function postAsPlayer(address, body, manner) {
  const ways = document.querySelector("[data-guest-door]");
  if (ways instanceof HTMLElement && ways.dataset.guestDoor) {
    const welcome = await postJson(ways.dataset.guestDoor);
    if (!welcome.ok) return welcome;
    ways.dataset.csrfToken = welcome.content.csrf_token;
    delete ways.dataset.guestDoor;
  }
  return postJson(address, body, manner);
}

/**
 * Ask for a table, and go to it.
 * @param {string} address @param {object} wish
 * @returns {Promise<string | null>} why not
 */
export async function takeSeat(address, wish) {
  const { ok, content } = await postAsPlayer(address, wish);
  if (!ok) return content.detail;
  location.assign(content.address ?? `/tables/${content.id}/`);
  return null;
}
