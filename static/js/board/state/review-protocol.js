/**
 * A finished match and its analysis, as docs/api.md describes them.
 * @import { Config, Point, Stroke } from "./protocol.js"
 *
 * @typedef {{number: number, rack: number, seat: number, explanation: string, foul: string | null, potted: string[]}} Entry
 *
 * @typedef {object} Match
 * @property {number} id
 * @property {string} mode
 * @property {string} rack_name
 * @property {string[]} players
 * @property {Config} config
 * @property {Entry[]} shots
 *
 * @typedef {{racks: number[], points: number[] | null}} Scoreline
 * @typedef {Entry & {afterwards: string, before: Scoreline | null, after: Scoreline | null}} Scene
 *
 * @typedef {object} Replay what a link shows, as docs/api.md describes it
 * @property {string} code
 * @property {string} rack_name
 * @property {string[]} players
 * @property {Config} config
 * @property {object | null} result null for a link to one shot
 * @property {Scene[]} shots
 *
 * @typedef {"best" | "good" | "inaccuracy" | "mistake" | "blunder"} Grade
 *
 * @typedef {object} Better
 * @property {Point | null} place
 * @property {Stroke} stroke
 * @property {string | null} ball
 * @property {number | null} pocket
 * @property {number} odds
 * @property {string} words
 * @property {boolean} same the shot played was as good
 *
 * @typedef {object} Review
 * @property {number} number
 * @property {string} intent
 * @property {Grade | null} grade
 * @property {string | null} difficulty
 * @property {number | null} odds
 * @property {string} note
 * @property {number} winning_before seat 0's chance of winning the rack
 * @property {number} winning_after
 * @property {Better | null} better
 *
 * @typedef {{made: number, tried: number}} Tally
 *
 * @typedef {object} Summary
 * @property {number} shots
 * @property {Tally} pot
 * @property {Tally} position
 * @property {Tally} safety
 * @property {number} fouls
 * @property {Partial<Record<Grade, number>>} grades
 * @property {number} accuracy
 *
 * @typedef {object} Progress
 * @property {"none" | "working" | "done"} state
 * @property {number} done
 * @property {number} total
 * @property {Review[]} shots
 * @property {Summary[] | null} players
 *
 * @typedef {object} Server
 * @property {(address: string) => Promise<import("../../lib/http.js").Answer>} get
 * @property {(address: string) => Promise<import("../../lib/http.js").Answer>} post
 * @property {(seconds: number) => Promise<void>} wait
 */

export {};
