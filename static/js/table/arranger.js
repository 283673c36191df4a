/**
 * @import { Play } from "./play.js"
 * @import { Point } from "./protocol.js"
 */
import { nextIn } from "./caller.js";
import { rackOf } from "./occasion.js";
import { freePlace, wholeTable } from "./placement.js";
import { along, distance, unit } from "./plane.js";

/** Radians. Steps of this angle spread places evenly round a spiral. */
const GOLDEN_ANGLE = 2.39996;

/** Laying the balls out in free practice. Each change is one `arrange`, which Undo takes back. */
export class Arranger {
  active = false;
  /** The ball that the arrow keys move and Remove takes off. @type {string | null} */
  picked = null;
  /** The layout until the server has it. @type {Record<string, Point> | null} */
  #draft = null;
  /** @type {Record<string, Point> | null} */
  #sent = null;

  /** @param {Play} play */
  constructor(play) {
    this.play = play;
  }

  get offered() {
    return this.play.shown.practice !== null && this.play.atTable && !this.play.struck;
  }

  get balls() {
    return this.#draft ?? this.play.shown.balls;
  }

  /** The balls that could be added. */
  get spare() {
    return this.play.shown.practice?.spare.filter((name) => !(name in this.balls)) ?? [];
  }

  get canRemove() {
    return this.picked !== null && this.picked !== "cue" && this.picked in this.balls;
  }

  /** @param {boolean} active */
  setActive(active) {
    this.play.hand.setPlacing(false);
    this.putDown();
    this.active = active && this.offered;
    this.pick(null);
  }

  /** @param {string | null} ball */
  pick(ball) {
    this.picked = ball;
    this.play.changed();
  }

  /** @param {1 | -1} way */
  pickNext(way) {
    this.pick(nextIn(Object.keys(this.balls), this.picked ?? "", way));
  }

  /** @param {Point} point @param {number} reach metres beyond a ball's edge */
  ballAt(point, reach) {
    const gap = (/** @type {string} */ name) => distance(point, this.balls[name]);
    const [nearest] = Object.keys(this.balls).sort((a, b) => gap(a) - gap(b));
    return gap(nearest) < this.play.shown.config.geometry.ball_radius + reach ? nearest : null;
  }

  /** Moves the picked ball as near to there as it can go. @param {Point} wanted */
  move(wanted) {
    const place = this.picked && this.#placeFor(this.picked, wanted);
    if (!this.picked || !place) return;
    this.#draft = { ...this.balls, [this.picked]: place };
    this.play.changed();
  }

  putDown() {
    if (this.#draft && this.#draft !== this.#sent) this.#lay(this.#draft);
  }

  /** Forgets a move that has not been put down. */
  putBack() {
    this.#draft = this.#sent;
    this.play.changed();
  }

  /** Puts a spare ball on the free cloth nearest to the middle. @param {string} ball */
  add(ball) {
    const { length, width, ball_radius } = this.play.shown.config.geometry;
    for (let step = 0; step < 200; step++) {
      const out = 2 * ball_radius * Math.sqrt(step);
      const wanted = along([length / 2, width / 2], unit(step * GOLDEN_ANGLE), out);
      const place = this.#placeFor(ball, wanted);
      if (!place) continue;
      this.picked = ball;
      return this.#lay({ ...this.balls, [ball]: place });
    }
  }

  remove() {
    if (!this.canRemove) return;
    const { [this.picked ?? ""]: _, ...rest } = this.balls;
    this.picked = null;
    this.#lay(rest);
  }

  rerack() {
    const { practice } = this.play.shown;
    if (practice) this.#lay(practice.rack);
  }

  clear() {
    this.#lay({ cue: this.balls.cue });
  }

  undo() {
    if (this.offered && this.play.shown.practice?.can_undo) this.play.request("undo");
  }

  /** @param {string} ball @param {Point} wanted */
  #placeFor(ball, wanted) {
    const { lie } = this.play;
    return freePlace(lie, wholeTable(lie.geometry), ball, wanted);
  }

  /** @param {Record<string, Point>} balls */
  #lay(balls) {
    this.#draft = this.#sent = balls;
    this.play.changed();
    this.play.server.command("arrange", { balls }, rackOf).then(() => {
      if (this.#sent === balls) this.#sent = null;
      if (this.#draft === balls) this.#draft = null;
      this.play.changed();
    });
  }
}
