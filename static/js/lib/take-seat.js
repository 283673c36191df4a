/**
 * Getting a seat from the lobby. A visitor who is nobody yet becomes a guest on the way.
 * @import { Answer, RequestOptions } from "./http.js"
 */

import { postJson, setCsrfToken } from "./http.js";
import { postOnce } from "./post-once.js";
import { submitOnce } from "./submit-once.js";

/** Shared, or two requests at once would make two guests. @type {Promise<Answer> | null} */
let welcoming = null;

/** The page names the guests' door if need be. @returns {Promise<Answer | null>} its refusal */
async function ensureGuest() {
  const ways = document.querySelector("[data-guest-door]");
  if (!(ways instanceof HTMLElement && ways.dataset.guestDoor)) return null;
  welcoming ??= postJson(ways.dataset.guestDoor);
  const welcome = await welcoming;
  welcoming = null;
  if (!welcome.ok) return welcome;
  setCsrfToken(welcome.content.csrf_token);
  delete ways.dataset.guestDoor;
  return null;
}

/** @param {string} address @param {object} [body] @param {RequestOptions} [options] */
export async function postAsPlayer(address, body, options) {
  return (await ensureGuest()) ?? postJson(address, body, options);
}

/**
 * Ask for a table, and go to it. It does nothing while the page is on its way to one.
 * @param {string} address @param {object} body @param {Element | null} [button] the one pressed
 * @returns {Promise<string | null>} why not
 */
export function takeSeat(address, body, button) {
  return submitOnce(async () => {
    const { ok, content } = (await ensureGuest()) ?? (await postOnce(address, body));
    if (!ok) return content.detail;
    location.assign(content.address ?? `/tables/${content.id}/`);
    return null;
  }, button);
}
