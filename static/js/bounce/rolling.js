/**
 * Animates the bounce puzzle's ball.
 * @import { Point } from "../board/state/protocol.js"
 * @import { Picture } from "./picture.js"
 * @import { Game } from "./protocol.js"
 */
import { along, bearing, distance, unit } from "../board/state/vectors.js";
import { isCalm, showImpact } from "./particles.js";
import { line } from "./picture.js";

const DOTS_PER_SECOND = 13;
const VANISHING_SECONDS = 0.25;

/**
 * Roll the ball as far as its route is known: to the latest bounce, or into the pocket.
 * @param {Picture} picture @param {Game} game @param {() => boolean} isHurried
 */
export async function roll(picture, game, isHurried) {
  const route = picture.bearings.route(game);
  const shown = picture.marks.childElementCount;
  /** @param {number} seconds @param {(share: number) => void} draw */
  async function during(seconds, draw) {
    const start = performance.now();
    for (let share = 0; share < 1 && !isHurried() && !isCalm(); ) {
      await new Promise(requestAnimationFrame);
      share = Math.min(1, (performance.now() - start) / (1000 * seconds));
      draw(share);
    }
  }
  /** @type {(from: Point, to: Point, share: number) => Point} */
  const between = (from, to, share) =>
    along(from, unit(bearing(from, to)), share * distance(from, to));

  for (let leg = 1; leg < route.length; leg++) {
    const [from, to] = route.slice(leg - 1);
    await during(distance(from, to) / DOTS_PER_SECOND, (share) => {
      const at = between(from, to, share);
      picture.putBall(at);
      if (leg > shown) picture.trail.setAttribute("d", line([...route.slice(0, leg), at]));
    });
    if (leg > game.bounces.length) break;
    showImpact(picture.effects, to);
    if (leg > shown) picture.markBounce(to);
  }
  const last = route[route.length - 1];
  const end = game.answer ? picture.hole(game.answer) : last;
  await during(VANISHING_SECONDS, (share) => picture.putBall(between(last, end, share), 1 - share));
}
