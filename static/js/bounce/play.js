/**
 * The state of a bounce puzzle that is being played.
 * @import { Game } from "./protocol.js"
 */

import { announceTrophies } from "../league/trophy-notice.js";
import { part, say, write } from "../lib/dom.js";
import { postAsPlayer } from "../lib/take-seat.js";
import { Bearings } from "./bearings.js";
import { showPanel } from "./panel.js";
import { sparkle } from "./particles.js";
import { Picture } from "./picture.js";
import { roll } from "./rolling.js";
import { Sketch } from "./sketch.js";

/** The board has closed, or another window has finished it, replaced it or changed the login. */
const OUT_OF_DATE = [401, 403, 404, 409];

/** One board being played. What a guess brings is held back until the ball has shown it. */
export class Play {
  #tall = matchMedia("(orientation: portrait) and (width < 700px)");
  #isAsking = false;
  #isHurried = false;
  /** @type {Promise<void> | null} */
  #rolling = null;

  /** @param {SVGSVGElement} svg @param {Game} game */
  constructor(svg, game) {
    this.svg = svg;
    this.game = game;
    this.sketch = new Sketch(game);
    this.picture = this.#draw();
    this.#show();
    this.#tall.addEventListener("change", () => {
      this.#isHurried = true;
      this.picture = this.#draw();
      this.#show();
    });
  }

  /** Whether the drawing may be changed. */
  get isOpen() {
    return !this.game.outcome && !this.#isAsking;
  }

  /** @param {string} letter */
  async call(letter) {
    this.#isHurried = true;
    await this.#rolling;
    if (!this.isOpen || this.game.guesses.includes(letter)) return;
    const { variant, number } = this.game;
    const pocket = this.picture.pockets.get(letter);
    pocket?.setAttribute("data-state", "called");
    this.#isAsking = true;
    const { ok, status, content } = await postAsPlayer(`/api/bounce/${variant}/guess`, {
      number,
      pocket: letter,
      chalk: this.sketch.strokes,
    });
    this.#isAsking = false;
    this.complain(ok ? "" : content.detail);
    part("reload").hidden = !OUT_OF_DATE.includes(status);
    if (!ok) return this.#show();
    this.game = content;
    if (content.outcome) this.sketch.strokes = content.chalk;
    else pocket?.setAttribute("data-state", "missed");
    await this.replay();
    if (content.outcome?.solved) announceTrophies();
  }

  async replay() {
    if (this.#rolling) return;
    this.#isHurried = false;
    this.#rolling = roll(this.picture, this.game, () => this.#isHurried).then(() => {
      this.#rolling = null;
      this.#show();
      const { answer, outcome } = this.game;
      if (answer && outcome?.solved) sparkle(this.picture.effects, this.picture.hole(answer));
    });
    await this.#rolling;
  }

  showChalk() {
    const { strokes } = this.sketch;
    this.picture.showChalk(strokes);
    for (const name of ["undo", "erase"]) part(name).ariaDisabled = String(!strokes.length);
  }

  /** @param {string} text */
  complain(text) {
    say(part("trouble"), text);
  }

  /** Say something that only a screen reader needs. @param {string} text */
  whisper(text) {
    write(part("whisper"), text);
  }

  #draw() {
    return new Picture(this.svg, new Bearings(this.game.board, this.#tall.matches));
  }

  #show() {
    this.picture.show(this.game);
    this.showChalk();
    showPanel(this.game, this.picture.bearings);
  }
}
