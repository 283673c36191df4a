/**
 * The mouse and fingers on the table itself.
 * @import { Play } from "../table/play.js"
 * @import { Point } from "../table/protocol.js"
 * @import { Projection } from "./gestures.js"
 */
import { along, clamp, distance } from "../table/plane.js";
import { onDrag, pixelOf } from "./drag.js";
import { carry, fingerPress, GRIP, mousePress } from "./gestures.js";

/** Radians for each pixel of scrolling: about a twentieth of a degree to a notch. */
const WHEEL_RATE = 0.000009;

/** @param {HTMLElement} stage @param {Play} play @param {Projection} view */
export function listenOnCloth(stage, play, view) {
  /** @param {Point} pixel */
  const onBallInHand = (pixel) => {
    const ball = view.toScreen(play.cueBall);
    const edge = view.toScreen(along(play.cueBall, [1, 0], play.shown.config.geometry.ball_radius));
    return play.canPlace && distance(pixel, ball) < Math.max(GRIP, distance(edge, ball) + 10);
  };

  onDrag(stage, (press) => {
    if (!play.canAim) return null;
    const pixel = pixelOf(press);
    if (play.placing || onBallInHand(pixel)) return carry(play, view, pixel);
    return (press.pointerType === "mouse" ? mousePress : fingerPress)(play, view, pixel);
  });

  stage.addEventListener("pointermove", (event) => {
    if (event.pointerType !== "mouse" || event.buttons !== 0) return;
    const overBall = onBallInHand(pixelOf(event));
    stage.classList.toggle("over-ball", overBall);
    if (!overBall && !play.locked && !play.placing) play.aimAt(view.toTable(pixelOf(event)));
  });

  stage.addEventListener(
    "wheel",
    ({ deltaY, deltaMode, ctrlKey }) => {
      if (ctrlKey) return;
      const pixels = deltaMode === WheelEvent.DOM_DELTA_PIXEL ? deltaY : 33 * deltaY;
      play.turnBy(-WHEEL_RATE * clamp(pixels, -300, 300));
    },
    { passive: true },
  );
}
