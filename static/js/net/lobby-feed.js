/** One page of the lobby, kept fresh: by socket, and by polling while there is none. */
import { getJson } from "./http.js";

const RETRY_MS = 2000;

/**
 * @typedef {object} LobbyTable
 * @property {number} id
 * @property {string} name
 * @property {string} game_title
 * @property {number} stake
 * @property {number} min_balance
 * @property {number | null} move_time
 * @property {"house" | "room"} mode
 * @property {string} cloth
 * @property {"waiting" | "playing" | "finished"} phase
 * @property {"open" | "locked"} access
 * @property {string[]} players
 * @property {string[]} ranks
 * @property {number} spectators
 */

/**
 * @param {string} page
 * @param {(tables: LobbyTable[]) => void} onTables
 * @param {(reachable: boolean) => void} onLink
 */
export function followLobby(page, onTables, onLink) {
  const query = `?page=${encodeURIComponent(page)}`;
  const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/ws/lobby/${query}`);
  socket.addEventListener("message", (event) => {
    onLink(true);
    onTables(JSON.parse(event.data).results);
  });
  socket.addEventListener("close", async () => {
    const { ok, content } = await getJson(`/api/tables/${query}`, { patience: 5000 });
    if (ok) onTables(content.results);
    onLink(ok);
    setTimeout(() => followLobby(page, onTables, onLink), RETRY_MS);
  });
}
