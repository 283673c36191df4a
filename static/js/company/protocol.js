/**
 * The shapes in which the server tells of the people at a table, their chat and their call.
 * @import { Answer } from "../net/http.js"
 * @import { Kind } from "../table/protocol.js"
 *
 * @typedef {{username: string, kind: Kind, avatar: string}} Onlooker
 * @typedef {{peer: number, username: string, mic: boolean, camera: boolean}} Place one in the call
 *
 * @typedef {object} Gathering
 * @property {string | null} host
 * @property {Onlooker[]} spectators
 * @property {number} watching how many, since only the first are listed
 * @property {Onlooker[]} absent
 * @property {Onlooker[]} turned_away
 * @property {Onlooker[]} requests
 * @property {string[]} muted
 * @property {string[]} blocked
 * @property {boolean} can_chat
 * @property {Place[]} call
 * @property {boolean} calls_on
 *
 * @typedef {{id: number, username: string, kind: Kind, seat: number | null, text: string, at: string}} Message
 * @typedef {{messages: Message[], more?: boolean, removed?: number[]}} Lines
 * @typedef {{description?: RTCSessionDescriptionInit | null, candidate?: RTCIceCandidateInit}} Signal
 *
 * @typedef {object} Line
 * @property {(action: string, fields?: object) => Promise<Answer>} ask
 * @property {(action: string, fields: object) => void} tell by the socket only, and with no answer
 */

export {};
