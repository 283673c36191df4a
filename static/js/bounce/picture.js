/**
 * Draws the bounce puzzle's table in SVG.
 * @import { Point } from "../board/state/protocol.js"
 * @import { Bearings } from "./bearings.js"
 * @import { Game, Strokes } from "./protocol.js"
 */
import { along, bearing, clamp } from "../board/state/vectors.js";
import { shape } from "../lib/svg.js";
import { pocketLabel } from "./words.js";

/** In dots. */
const [RAIL, CUSHION, POCKET, POCKET_SETBACK, BALL] = [1, 0.2, 0.46, 0.3, 0.24];

/** @param {Point[]} points */
export const line = (points) => `M${points.join("L")}`;

/** The table as SVG. One unit is the step from dot to dot. */
export class Picture {
  /** @param {SVGSVGElement} svg @param {Bearings} bearings */
  constructor(svg, bearings) {
    const { width, height, entry, heading, pockets } = bearings.board;
    this.svg = svg;
    this.bearings = bearings;
    this.pockets = new Map(Object.keys(pockets).map((letter) => [letter, this.#pocket(letter)]));
    this.chalk = shape("g", { class: "chalk-lines" }, shape("path", {}), shape("path", {}));
    this.trail = shape("path", { class: "trail" });
    this.marks = shape("g", { class: "bounce-marks", "aria-hidden": "true" });
    this.effects = shape("g", { class: "effects" });
    this.nib = shape("circle", { class: "nib", r: 0.2, cx: entry[0], cy: entry[1] });
    this.ball = shape("g", { class: "ball" }, shape("circle", { r: BALL }));
    const turn = (bearing([0, 0], heading) * 180) / Math.PI;
    const aim = shape("path", {
      class: "aim",
      d: "M0 0H1.2m-.2-.14.2.14-.2.14",
      transform: `translate(${entry}) rotate(${turn})`,
    });

    svg.setAttribute("viewBox", `${-RAIL} ${-RAIL} ${width + 2 * RAIL} ${height + 2 * RAIL}`);
    svg
      .querySelector("[data-scene]")
      ?.replaceChildren(
        ...this.#furniture(),
        this.chalk,
        this.trail,
        ...this.pockets.values(),
        aim,
        this.marks,
        this.ball,
        this.effects,
        this.nib,
      );
  }

  /** The middle of a pocket's hole. @param {string} letter */
  hole(letter) {
    const mouth = this.bearings.board.pockets[letter];
    return along(mouth, this.bearings.outward(mouth), POCKET_SETBACK);
  }

  /** The point of the cloth that is under the pointer, or nearest. @param {MouseEvent} event */
  pointAt({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
      this.svg.getScreenCTM()?.inverse(),
    );
    return this.onCloth([x, y]);
  }

  /** @param {Point} point @returns {Point} */
  onCloth([x, y]) {
    return [clamp(x, 0, this.bearings.board.width), clamp(y, 0, this.bearings.board.height)];
  }

  /** Show a game at rest. @param {Game} game */
  show(game) {
    const route = this.bearings.route(game);
    this.svg.classList.toggle("over", game.outcome !== null);
    this.trail.setAttribute("d", line(route));
    this.marks.replaceChildren();
    for (const at of route.slice(1, game.bounces.length + 1)) this.markBounce(at);
    this.putBall(route[0], game.outcome ? 0 : 1);
    for (const [letter, pocket] of this.pockets) {
      const isCalled = game.guesses.includes(letter);
      pocket.dataset.state = letter === game.answer ? "answer" : isCalled ? "missed" : "open";
      pocket.setAttribute("aria-label", pocketLabel(game, this.bearings.board, letter));
      pocket.setAttribute("aria-disabled", String(isCalled || game.outcome !== null));
    }
  }

  /** @param {Strokes} strokes */
  showChalk(strokes) {
    const lines = strokes.map((stroke) => line(stroke.map(this.bearings.toScreen))).join("");
    for (const path of this.chalk.children) path.setAttribute("d", lines);
  }

  /** @param {Point} at @param {number} [size] */
  putBall(at, size = 1) {
    this.ball.setAttribute("transform", `translate(${at}) scale(${size})`);
  }

  /** Number the next bounce. @param {Point} at */
  markBounce(at) {
    const number = String(this.marks.childElementCount + 1);
    const parts = [shape("circle", { r: 0.25 }), lettering(number)];
    this.marks.append(shape("g", { transform: `translate(${at})` }, ...parts));
  }

  #furniture() {
    const { width, height, block, entry } = this.bearings.board;
    /** @type {(name: string, margin: number, rx: number, box?: typeof block) => SVGElement} */
    const slab = (name, margin, rx, box = { left: 0, top: 0, right: width, bottom: height }) =>
      shape("rect", {
        class: name,
        x: box.left - margin,
        y: box.top - margin,
        width: box.right - box.left + 2 * margin,
        height: box.bottom - box.top + 2 * margin,
        rx,
      });
    let dots = "";
    for (let x = 0; x <= width; x++) for (let y = 0; y <= height; y++) dots += `M${x} ${y}h0`;
    const gate = line([entry, along(entry, this.bearings.outward(entry), RAIL - 0.42)]);
    return [
      slab("wood", RAIL, 0.55),
      slab("beading", RAIL - 0.08, 0.48),
      slab("cushion", CUSHION, 0.1),
      slab("cloth", 0, 0),
      slab("block", 0, 0.03, block),
      shape("path", { class: "dots", d: dots }),
      slab("block-top", -CUSHION, 0.05, block),
      shape("path", { class: "gate", d: gate }),
    ];
  }

  /** @param {string} letter */
  #pocket(letter) {
    return shape(
      "g",
      {
        class: "pocket",
        role: "button",
        tabindex: letter === "A" ? 0 : -1,
        "data-pocket": letter,
        transform: `translate(${this.hole(letter)})`,
      },
      shape("circle", { class: "reach", r: 0.95 }),
      shape("circle", { class: "halo", r: POCKET + 0.13 }),
      shape("circle", { class: "hole", r: POCKET }),
      lettering(letter),
      shape("path", { class: "cross", d: "M-.3-.3l.6.6m0-.6l-.6.6" }),
    );
  }
}

/** Set large and scaled down, since a browser may enforce a least font size. @param {string} text */
const lettering = (text) => shape("text", { transform: "scale(.02)", dy: ".35em" }, text);
