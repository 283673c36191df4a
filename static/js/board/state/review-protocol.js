/**
 * A finished match and its analysis.
 *
 * @import * as Api from "#api"
 * @typedef {Api.PlayedShot} Entry
 * @typedef {Api.FullMatch} Match
 * @typedef {Api.Scoreline} Scoreline
 * @typedef {Api.Scene} Scene
 * @typedef {Api.Screening} Replay
 * @typedef {Api.GradeEnum} Grade
 * @typedef {Api.Better} Better
 * @typedef {Api.Review} Review
 * @typedef {Api.Share} Tally
 * @typedef {Api.Summary} Summary
 * @typedef {Api.Analysis} Progress
 *
 * @typedef {object} Server
 * @property {(address: string) => Promise<import("../../lib/http.js").Answer>} get
 * @property {(address: string) => Promise<import("../../lib/http.js").Answer>} post
 * @property {(seconds: number) => Promise<void>} wait
 */

export {};
