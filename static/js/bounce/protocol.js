/**
 * The types of the bounce puzzle's API. Lengths are in dots, and y runs down.
 *
 * @import { Point } from "../board/state/protocol.js"
 *
 * @import * as Api from "#api"
 * @typedef {Point[][]} Strokes
 *
 * @typedef {Api.BounceBoard} Board
 * @typedef {Api.BounceOutcome} Outcome
 * @typedef {Api.BounceRecord} Tally
 * @typedef {Api.Bounce} Game
 */
export {};
