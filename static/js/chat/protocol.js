/**
 * The shapes in which the server tells of the people at a table, their chat and their call.
 * @import { Answer } from "../lib/http.js"
 * @import { Kind } from "../board/state/protocol.js"
 *
 * @typedef {{player: number, username: string}} Named people are told apart by `player`, since names change
 * @typedef {Named & {kind: Kind, avatar: string}} Onlooker
 * @typedef {Named & {peer: number, mic: boolean, camera: boolean}} Place one in the call
 *
 * @typedef {object} Roster
 * @property {number} me
 * @property {string | null} host
 * @property {Onlooker[]} players
 * @property {Onlooker[]} spectators
 * @property {number} watching how many, since only the first are listed
 * @property {Onlooker[]} absent
 * @property {Onlooker[]} turned_away
 * @property {Onlooker[]} requests
 * @property {(Named & {how: "mute" | "block"})[]} ignored
 * @property {boolean} can_chat
 * @property {Place[]} call
 * @property {"open" | "ask" | "asked" | "refused"} call_access
 * @property {Onlooker[]} call_requests
 * @property {boolean} call_invites_opponent
 * @property {boolean} calls_on
 *
 * @typedef {Named & {id: number, command_id?: string, kind: Kind, seat: number | null, text: string, at: string}} Message
 * @typedef {{messages: Message[], more?: boolean, removed?: number[]}} Lines
 * @typedef {{description?: RTCSessionDescriptionInit | null, candidate?: RTCIceCandidateInit}} Signal
 *
 * @typedef {object} Line
 * @property {(action: string, fields?: object) => Promise<Answer>} ask
 * @property {(action: string, fields: object) => void} tell by the socket only, and with no answer
 */

export {};
