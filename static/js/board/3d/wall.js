/**
 * The picture of one wall of the room. Its pen is in metres, from the foot of the wall's middle.
 * @import { Pen } from "../2d/canvas.js"
 * @import { Lighting } from "./light.js"
 */
import { blankPen, circle, fill, linear, noise, polyline, radial } from "../2d/canvas.js";
import { lit } from "../2d/colours.js";
import { steps } from "./shapes.js";

export const WALL_HEIGHT = 3;
const [HALF, DADO, OAK] = [3.6, 0.95, "#5a321c"];

/** @param {Pen} pen @param {string | CanvasGradient} style @param {[number, number, number, number]} box */
function block(pen, style, ...box) {
  pen.fillStyle = style;
  pen.fillRect(...box);
}

/** A raised panel or a frame, lit from above. @param {Pen} pen @param {string} colour @param {[number, number, number, number]} box */
function raised(pen, colour, ...[x, y, width, height]) {
  block(pen, lit(colour, 0.35), x - 0.008, y - 0.016, width + 0.016, height + 0.016);
  block(pen, lit(colour, 1.4), x, y, width, height);
  block(pen, colour, x + 0.005, y, width - 0.005, height - 0.01);
}

/** @param {Pen} pen */
function drawPanelling(pen) {
  const random = noise(13);
  block(pen, lit(OAK, 0.8), -HALF, 0, 2 * HALF, DADO);
  for (const x of steps(11, -HALF, HALF - 0.6)) {
    block(pen, lit(OAK, 0.5), x + 0.06, 0.22, 0.48, DADO - 0.35);
    raised(pen, OAK, x + 0.095, 0.265, 0.41, DADO - 0.43);
  }
  for (let line = 0; line < 700; line++) {
    const colour = `rgb(20 8 2 / ${0.16 * random()})`;
    block(pen, colour, HALF * (2 * random() - 1), 0, 0.003 + 0.008 * random(), DADO);
  }
  raised(pen, OAK, -HALF - 1, 0, 2 * HALF + 2, 0.14);
  raised(pen, OAK, -HALF - 1, DADO - 0.05, 2 * HALF + 2, 0.06);
}

/** Hills at evening, in a gilt frame. @param {Pen} pen @param {number} x */
function drawPicture(pen, x) {
  const [left, foot, wide, tall] = [x - 0.38, 1.3, 0.76, 0.54];
  const random = noise(Math.round(1000 + 100 * x));
  raised(pen, "#a8823a", left - 0.05, foot - 0.05, wide + 0.1, tall + 0.1);
  const sky = linear(
    pen,
    [0, foot],
    [0, foot + tall],
    [
      [0.4, "#e0ac68"],
      [1, "#52707c"],
    ],
  );
  block(pen, sky, left, foot, wide, tall);
  ["#7c7a68", "#4c5a44", "#26321f"].forEach((colour, range) => {
    const phase = 7 * random();
    pen.beginPath();
    pen.moveTo(left + wide, foot);
    pen.lineTo(left, foot);
    for (const share of steps(24, 0, 1)) {
      const rise = 0.5 - 0.15 * range + 0.08 * Math.sin(phase + 5 * share) + 0.02 * random();
      pen.lineTo(left + share * wide, foot + tall * rise);
    }
    fill(pen, colour);
  });
}

/** @param {Pen} pen */
function drawCueRack(pen) {
  for (const y of [0.42, 1.5]) raised(pen, OAK, -0.5, y, 1, 0.09);
  steps(7, -0.4, 0.4).forEach((x, index) => {
    if (index === 5) return;
    const butt = ["#7a2e18", "#1c1d20", "#27466e"][index % 3];
    block(pen, "rgb(0 0 0 / 0.3)", x + 0.01, 0.5, 0.025, 1.4);
    polyline(pen, [
      [x - 0.016, 0.5],
      [x + 0.016, 0.5],
      [x + 0.006, 1.95],
      [x - 0.006, 1.95],
    ]);
    const wood = linear(
      pen,
      [0, 0.5],
      [0, 1.95],
      [
        [0.42, butt],
        [0.46, "#dcb880"],
      ],
    );
    fill(pen, wood);
  });
}

/** @param {Pen} pen @param {number} x @param {string} colour */
function drawSconce(pen, x, colour) {
  circle(pen, [x, 1.46], 0.05);
  fill(pen, "#3c2a10");
  block(pen, "#2c1e0a", x - 0.01, 1.46, 0.02, 0.14);
  polyline(pen, [
    [x - 0.11, 1.58],
    [x + 0.11, 1.58],
    [x + 0.065, 1.76],
    [x - 0.065, 1.76],
  ]);
  const silk = radial(pen, [x, 1.65], 0.14, [
    [0.1, lit(colour, 1.5)],
    [1, lit(colour, 0.4)],
  ]);
  fill(pen, silk);
  pen.globalCompositeOperation = "lighter";
  circle(pen, [x, 1.6], 1.3);
  const glow = radial(pen, [x, 1.6], 1.3, [
    [0, `${colour}78`],
    [0.15, `${colour}50`],
    [0.45, `${colour}1c`],
    [1, `${colour}00`],
  ]);
  fill(pen, glow);
  pen.globalCompositeOperation = "source-over";
}

/** @param {Lighting} lighting */
export function paintWall({ paper, sconces }) {
  const pen = blankPen(2048, 1024);
  pen.setTransform(1024 / HALF, 0, 0, -1024 / WALL_HEIGHT, 1024, 1024);
  block(pen, paper, -HALF, 0, 2 * HALF, WALL_HEIGHT);
  for (const x of steps(60, -HALF, HALF)) block(pen, lit(paper, 0.86), x, 0, 0.05, WALL_HEIGHT);
  drawPanelling(pen);
  drawCueRack(pen);
  for (const x of [-2, 2]) drawPicture(pen, x);
  const shade = linear(
    pen,
    [0, 0],
    [0, WALL_HEIGHT],
    [
      [0, "rgb(0 0 0 / 0.6)"],
      [0.2, "rgb(0 0 0 / 0.25)"],
      [0.55, "rgb(0 0 0 / 0.15)"],
      [1, "rgb(0 0 0 / 0.9)"],
    ],
  );
  block(pen, shade, -HALF, 0, 2 * HALF, WALL_HEIGHT);
  for (const [index, x] of [-3, -1, 1, 3].entries()) drawSconce(pen, x, sconces[index % 2]);
  return pen;
}
