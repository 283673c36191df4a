/** @import { Answer } from "../net/http.js" */

/** Seconds before a request that met a passing trouble is made again. */
export const RETRY_AFTER = 3;

/** Whether asking again may help: a lost connection, a rate limit or a server in trouble. @param {Answer} answer */
export const isPassing = ({ status }) => status === 0 || status === 429 || status >= 500;

/** What to tell the player of a request that is made again if that may help. @param {Answer} answer @returns {string} */
export function troubleOf({ ok, status, content }) {
  if (ok) return "";
  return status === 0 ? "The server is out of reach. Trying again…" : content.detail;
}
