/**
 * The types of the bounce puzzle's API. Lengths are in dots, and y runs down.
 *
 * @import { Point } from "../board/state/protocol.js"
 *
 * @typedef {Point[][]} Strokes
 *
 * @typedef {object} Board
 * @property {number} width
 * @property {number} height
 * @property {{left: number, top: number, right: number, bottom: number}} block
 * @property {Point} entry
 * @property {Point} heading
 * @property {Record<string, Point>} pockets
 *
 * @typedef {object} Outcome
 * @property {boolean} solved
 * @property {number | null} chalk_distance
 * @property {number | null} chalk_score
 * @property {string | null} share
 *
 * @typedef {object} Tally
 * @property {number} played
 * @property {number} solved
 * @property {number[]} solved_in
 * @property {number} streak
 * @property {number} longest_streak
 *
 * @typedef {object} Game
 * @property {"daily" | "hard" | "practice"} variant
 * @property {number} number
 * @property {number} today
 * @property {number} seconds_to_next
 * @property {number | null} bounce_count
 * @property {Board} board
 * @property {string[]} guesses
 * @property {number} guesses_left
 * @property {Point[]} bounces
 * @property {string | null} answer
 * @property {Point | null} drop
 * @property {Strokes} chalk
 * @property {{strokes: number, points: number}} chalk_limits
 * @property {Outcome | null} outcome
 * @property {Tally | null} record
 */
export {};
