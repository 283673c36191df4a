/**
 * The puzzle in words: enough to solve it without seeing it. Places are as the table is shown.
 *
 * @import { Point } from "../board/state/protocol.js"
 * @import { Bearings } from "./bearings.js"
 * @import { Board, Game, Outcome } from "./protocol.js"
 */

const CHEERS = ["Called it!", "Nicely read!", "Got it!", "Just in time!"];
const LEFT = ["Last guess.", "Two guesses left.", "Three guesses left."];

/** @param {number} value */
const tenths = (value) => String(Math.round(10 * value) / 10);

/** @param {Board} board @param {Point} point on a rail or the block */
function placeOf({ width, height, block }, [x, y]) {
  const [across, down] = [`${tenths(x)} across`, `${tenths(y)} down`];
  if (y === 0 || y === height) return `${y ? "bottom" : "top"} rail, ${across}`;
  if (x === 0 || x === width) return `${x ? "right" : "left"} rail, ${down}`;
  const upright = x === block.left ? "left side" : "right side";
  const side = y === block.top ? "top" : y === block.bottom ? "bottom" : upright;
  return `${side} of the block, ${across}, ${down}`;
}

/** @param {Board} board */
export function describe(board) {
  const { width, height, block, entry, heading } = board;
  const [dx, dy] = heading;
  const way = `${dy > 0 ? "down" : "up"} and to the ${dx > 0 ? "right" : "left"}`;
  const slope = Number(Math.abs(dy / dx).toFixed(3));
  return (
    `The table is ${width} across and ${height} down, counted from the top left corner. ` +
    `The block runs from ${block.left} to ${block.right} across, ` +
    `and from ${block.top} to ${block.bottom} down. ` +
    `The ball enters at the ${placeOf(board, entry)}, heading ${way}: ` +
    `${slope} ${dy > 0 ? "down" : "up"} for each 1 across.`
  );
}

/** @param {Game} game @param {Bearings} bearings */
export const bounceList = (game, { board, toScreen }) =>
  game.bounces.map((at, n) => `Bounce ${n + 1}: ${placeOf(board, toScreen(at))}.`);

/** @param {Game} game @param {Board} board @param {string} letter */
export function pocketLabel({ guesses, answer }, board, letter) {
  const missed = guesses.includes(letter) ? ", missed" : "";
  const state = letter === answer ? ", the answer" : missed;
  return `Pocket ${letter}, ${placeOf(board, board.pockets[letter])}${state}`;
}

/** @param {Game} game @returns {[headline: string, detail: string]} */
export function verdict({ guesses, guesses_left, bounces, bounce_count, answer, outcome }) {
  if (outcome) {
    const fell = `It drops in pocket ${answer}.`;
    return [outcome.solved ? CHEERS[guesses.length - 1] : "Out of guesses.", fell];
  }
  if (!guesses.length) {
    const rule = bounce_count
      ? `The ball bounces ${bounce_count} times, then drops.`
      : "Which one will the ball reach first?";
    return ["Call the pocket.", rule];
  }
  const shown = bounces.length < guesses.length ? "" : `Here is bounce ${bounces.length}. `;
  return [`Not ${guesses.at(-1)}.`, shown + LEFT[guesses_left - 1]];
}

/** @param {Outcome} outcome */
export function chalkVerdict({ chalk_score, chalk_distance }) {
  if (chalk_score === null) return "Next time, draw the route with Chalk first, for a score.";
  const apart = chalk_distance?.toFixed(2);
  return `On average, your line and the ball’s were ${apart} squares apart.`;
}

/** @param {number} seconds */
export function timeLeft(seconds) {
  const minutes = Math.ceil(seconds / 60);
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}
