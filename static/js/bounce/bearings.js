/**
 * The bounce puzzle's orientation on screen.
 * @import { Point } from "../board/state/protocol.js"
 * @import { Board, Game } from "./protocol.js"
 */

/** Which way up the table is shown. On a tall screen it is given a quarter turn clockwise. */
export class Bearings {
  /** @param {Board} board @param {boolean} isTurned */
  constructor(board, isTurned) {
    const { width, height, block } = board;
    /** @type {(point: Point) => Point} */
    this.toScreen = ([x, y]) => (isTurned ? [height - y, x] : [x, y]);
    /** @type {(point: Point) => Point} */
    this.toBoard = ([x, y]) => (isTurned ? [y, height - x] : [x, y]);

    const [left, top] = this.toScreen([block.left, isTurned ? block.bottom : block.top]);
    const [right, bottom] = this.toScreen([block.right, isTurned ? block.top : block.bottom]);
    const pockets = Object.entries(board.pockets).sort();
    /** @type {Board} As it is shown. */
    this.board = {
      width: isTurned ? height : width,
      height: isTurned ? width : height,
      block: { left, top, right, bottom },
      entry: this.toScreen(board.entry),
      heading: isTurned ? [-board.heading[1], board.heading[0]] : board.heading,
      pockets: Object.fromEntries(pockets.map(([letter, at]) => [letter, this.toScreen(at)])),
    };
  }

  /** As much of the ball's route as is known. @param {Game} game */
  route({ board, bounces, drop }) {
    return [board.entry, ...bounces, ...(drop ? [drop] : [])].map(this.toScreen);
  }

  /** The way off the cloth from a point on a rail. @param {Point} point @returns {Point} */
  outward([x, y]) {
    return [+(x === this.board.width) - +(x === 0), +(y === this.board.height) - +(y === 0)];
  }
}
