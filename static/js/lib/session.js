/** Checks the login session that this page was opened with, which another tab may change. */
import { getJson, setCsrfToken } from "./http.js";

/**
 * If the same player is logged in, this also takes up the browser's present CSRF token.
 * @param {string} origin
 * @returns {Promise<"same" | "signed_out" | "banned" | "unknown">} `unknown` if the server is out
 *   of reach, or a new cookie is still on its way to another tab
 */
export async function checkSession(origin) {
  const { ok, content } = await getJson(`${origin}/accounts/session/`, { timeoutMs: 5000 });
  if (!ok || content.state === "renewing") return "unknown";
  if (content.state === "banned") return "banned";
  const player = document.querySelector("[data-player]")?.getAttribute("data-player");
  if (content.state !== "logged_in" || String(content.player) !== player) return "signed_out";
  setCsrfToken(content.csrf_token);
  return "same";
}
