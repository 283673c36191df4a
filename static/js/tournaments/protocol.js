/**
 * What the tournament routes answer, as far as the pages use it.
 *
 * @typedef {object} Call
 * @property {"check_in" | "sit" | "play"} to
 * @property {number} tournament
 * @property {string} name
 * @property {number | null} time_left
 * @property {number | null} table
 * @property {string | null} round
 * @property {string | null} opponent
 *
 * @typedef {{seed: number | null, username: string | null, kind: string | null,
 *   winner_of: number | null, loser_of: number | null}} Slot
 *
 * @typedef {object} Fixture
 * @property {number} number
 * @property {"winners" | "losers" | "final"} side
 * @property {number} round
 * @property {string} title
 * @property {Slot[]} slots
 * @property {string} state
 * @property {number[] | null} racks
 * @property {number | null} winner
 * @property {number | null} table
 * @property {number | null} match
 *
 * @typedef {{username: string, kind: string, avatar: string | null, state: string,
 *   seed: number | null, rating: number, losses: number, is_out: boolean, place: number | null,
 *   prize: number}} Entrant
 *
 * @typedef {{username: string, kind: string, balance: number, may_run: boolean,
 *   state: string | null, table: number | null, call: Call | null}} Me
 *
 * @typedef {object} Tournament
 * @property {number} id
 * @property {"entries" | "check_in" | "playing" | "finished" | "cancelled"} stage
 * @property {string} stage_title
 * @property {string} starts_at
 * @property {number | null} starts_in
 * @property {number} players
 * @property {number} max_players
 * @property {number} fee
 * @property {number} pool
 * @property {number[]} split
 * @property {string | null} champion
 * @property {string | null} why_cancelled
 * @property {Entrant[]} entrants
 * @property {Fixture[]} bracket
 * @property {Me | null} me
 */
export {};
