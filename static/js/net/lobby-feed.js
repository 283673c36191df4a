/** One page of the lobby, kept fresh: by socket, and by polling while there is none. */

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
    try {
      const response = await fetch(`/api/tables/${query}`, { signal: AbortSignal.timeout(5000) });
      if (response.ok) onTables((await response.json()).results);
      onLink(response.ok);
    } catch {
      onLink(false);
    }
    setTimeout(() => followLobby(page, onTables, onLink), RETRY_MS);
  });
}
