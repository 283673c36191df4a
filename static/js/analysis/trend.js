/**
 * The course of a match, for its chart. Shot `i` runs from x = i to x = i + 1, and y is seat 0's
 * chance of winning the rack.
 * @import { Point } from "../board/state/protocol.js"
 * @import { Entry, Grade, Review } from "../board/state/review-protocol.js"
 *
 * @typedef {object} Trend
 * @property {{rack: number, from: number, to: number}[]} racks
 * @property {Point[][]} lines broken between racks, and at shots that are not analysed yet
 * @property {{grade: Grade, at: Point}[]} errors
 */
import { isError } from "../board/state/stroke-words.js";

/** @param {Entry[]} shots @param {Map<number, Review>} reviews @returns {Trend} */
export function trendOf(shots, reviews) {
  /** @type {Trend} */
  const { racks, lines, errors } = { racks: [], lines: [], errors: [] };
  shots.forEach(({ number, rack }, index) => {
    const last = shots[index - 1];
    if (rack !== last?.rack) racks.push({ rack, from: index, to: index });
    racks[racks.length - 1].to = index + 1;
    const review = reviews.get(number);
    if (!review) return;
    const { grade, winning_before, winning_after } = review;
    if (rack !== last?.rack || !reviews.has(last.number)) lines.push([[index, winning_before]]);
    lines[lines.length - 1].push([index + 1, winning_after]);
    if (isError(grade)) errors.push({ grade, at: [index + 1, winning_after] });
  });
  return { racks, lines, errors };
}
