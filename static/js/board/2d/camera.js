/**
 * The 2D camera: zoom and pan.
 * @import { Config, Point } from "../state/protocol.js"
 * @import { Box, Lens } from "./view.js"
 */
import { along, clamp, minus } from "../state/vectors.js";
import { View } from "./view.js";

/** CSS pixels of a ball's radius: in a close-up, and at the closest. */
const [CLOSE_BALL, LARGEST_BALL] = [12, 24];
/** However large the balls already are, a close-up and the closest view magnify this much. */
const [LEAST_CLOSE_UP, LEAST_LIMIT] = [2, 3];
/** What one press of a key or button multiplies the zoom by. */
const STEP = 1.5;
/** A table let go at less than this zoom goes back to its place. */
const SLIGHT = 1.1;
/** CSS pixels kept between the shot and the edge of the stage. */
const MARGIN = 48;
/** Seconds that a glide takes, and that the view must keep still to count as settled. */
const [GLIDE, SETTLE] = [0.22, 0.12];

/** Which part of the table is on the stage. Input moves it, and `advance` gives it the time. */
export class Camera {
  /** Called when there is something new to draw. */
  changed = () => {};
  /**
   * In perspective, the pixel at which a point is seen before any zoom. The camera then magnifies
   * that picture as it would the flat one. @type {((point: Point) => Point) | null}
   */
  perspective = null;
  /** A pinch or a drag has hold of the table. */
  #held = false;
  /** @type {{from: Lens, to: Lens, startsAt?: number} | null} */
  #glide = null;
  /** @type {Point[]} */
  #subject = [];
  #following = false;
  #stirred = false;
  #settlesAt = 0;
  #config;
  #box;

  /** @param {Pick<Config, "geometry" | "display">} config @param {Box} box */
  constructor(config, box) {
    this.#config = config;
    this.#box = box;
    this.whole = this.view = this.#through();
  }

  /** @param {Pick<Config, "geometry" | "display">} config @param {Box} box */
  fit(config, box) {
    const lens = this.#goal;
    this.#config = config;
    this.#box = box;
    this.#glide = null;
    this.whole = this.#through();
    this.view = this.#through({ ...lens, zoom: this.#allowed(lens.zoom) });
  }

  /** The zoom that it has, or is on its way to. */
  get zoom() {
    return this.#goal.zoom;
  }

  get limit() {
    return Math.max(LEAST_LIMIT, LARGEST_BALL / this.#ballRadius);
  }

  /**
   * Magnifies about one pixel and carries it to another, at once.
   * @param {Point} from @param {Point} to @param {number} factor
   */
  move(from, to, factor = 1) {
    this.#glide = null;
    this.view = this.#through(this.#pinned(this.view.toTable(from), to, this.view.zoom * factor));
    this.#stirred = true;
    this.changed();
  }

  /** @param {boolean} held */
  hold(held) {
    if (this.#held && !held && this.zoom < SLIGHT) this.showWhole();
    this.#held = held;
    this.changed();
  }

  /** Towards the shot if it is in sight, and otherwise the middle. @param {1 | -1} way in or out */
  step(way) {
    const goal = this.#through(this.#goal);
    const focus = this.#subject.at(-1);
    const centre = way > 0 && focus && goal.shows(focus) ? focus : goal.centre;
    this.#glideTo({ zoom: goal.zoom * STEP ** way, centre });
  }

  showWhole() {
    if (this.zoom > 1) this.#glideTo(this.whole);
  }

  /** From the whole table to as much of the shot as a close-up can hold, or back. */
  toggleCloseUp() {
    if (this.zoom > 1) return this.showWhole();
    const points = this.#subject.length > 0 ? this.#subject : [this.whole.centre];
    const lenses = points.map((_, dropped) => this.#framing(points.slice(dropped)));
    this.#glideTo(lenses.find(({ zoom }) => zoom >= LEAST_CLOSE_UP) ?? this.whole);
  }

  /** Asks that the next subject be brought into sight, for a player who has no pointer to pan with. */
  follow() {
    this.#following = true;
  }

  /** @param {Point[]} subject the points of the shot, the most important last */
  watch(subject) {
    const { perspective, whole } = this;
    this.#subject = perspective ? subject.map((at) => whole.toTable(perspective(at))) : subject;
    const focus = this.#subject.at(-1);
    const wanted = this.#following && this.zoom > 1 && focus;
    if (wanted && !this.#through(this.#goal).shows(focus, MARGIN / 2)) {
      this.#glideTo({ zoom: this.zoom, centre: focus });
    }
    this.#following = false;
  }

  /**
   * @param {number} now seconds
   * @param {boolean} calm jump instead of gliding
   * @returns {"settled" | "held" | "moving"} only while it is moving does it need the next frame
   */
  advance(now, calm) {
    const glide = this.#glide;
    if (glide) {
      glide.startsAt ??= now;
      const share = calm ? 1 : Math.min(1, (now - glide.startsAt) / GLIDE);
      this.view = this.#through(between(glide.from, glide.to, 1 - (1 - share) ** 3));
      if (share === 1) this.#glide = null;
    }
    if (this.#stirred) this.#settlesAt = now + SETTLE;
    this.#stirred = false;
    if (this.#glide || now < this.#settlesAt) return "moving";
    return this.#held ? "held" : "settled";
  }

  /** @returns {Lens} */
  get #goal() {
    const { zoom, centre } = this.#glide?.to ?? this.view;
    return { zoom, centre };
  }

  get #ballRadius() {
    return this.#config.geometry.ball_radius * this.whole.scale;
  }

  /** Very nearly the whole table is the whole table. @param {number} zoom */
  #allowed(zoom) {
    return zoom < 1.001 ? 1 : clamp(zoom, 1, this.limit);
  }

  /** @param {Lens} [lens] */
  #through(lens) {
    const { geometry, display } = this.#config;
    const roams = this.perspective !== null;
    return new View(geometry, this.#box, display, lens && { ...lens, roams });
  }

  /** The closest view, up to a close-up, that holds them all. @param {Point[]} points @returns {Lens} */
  #framing(points) {
    const pixels = points.map((point) => this.whole.toScreen(point));
    const [[left, right], [top, bottom]] = [0, 1].map((axis) =>
      [Math.min, Math.max].map((extreme) => extreme(...pixels.map((pixel) => pixel[axis]))),
    );
    const zoom = Math.min(
      Math.max(LEAST_CLOSE_UP, CLOSE_BALL / this.#ballRadius),
      Math.max(1, this.#box.width - 2 * MARGIN) / (right - left),
      Math.max(1, this.#box.height - 2 * MARGIN) / (bottom - top),
    );
    return { zoom, centre: this.whole.toTable([(left + right) / 2, (top + bottom) / 2]) };
  }

  /** The lens that puts a point at a pixel. @param {Point} point @param {Point} pixel @param {number} wanted */
  #pinned(point, pixel, wanted) {
    const zoom = this.#allowed(wanted);
    const offset = minus(this.whole.centre, this.whole.toTable(pixel));
    return { zoom, centre: along(point, offset, 1 / zoom) };
  }

  /** @param {Lens} lens */
  #glideTo({ zoom, centre }) {
    this.#glide = { from: this.view, to: this.#through({ zoom: this.#allowed(zoom), centre }) };
    this.changed();
  }
}

/** The width in sight changes evenly, so every point travels straight. @param {Lens} from @param {Lens} to @param {number} share */
function between(from, to, share) {
  if (share === 1) return to;
  const zoom = 1 / ((1 - share) / from.zoom + share / to.zoom);
  return { zoom, centre: along(from.centre, minus(to.centre, from.centre), share) };
}
