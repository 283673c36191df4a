/**
 * One frame, in the table's own coordinates: all that a renderer is told.
 * @import { Guide } from "./guide.js"
 * @import { Play } from "./play.js"
 * @import { Playback, Pose } from "../playback/playback.js"
 * @import { Chance, Config, Feature, Placement, Point, Snapshot } from "./protocol.js"
 *
 * @typedef {object} Stick
 * @property {Point} ball the centre of the ball that it addresses
 * @property {number} angle
 * @property {number} side
 * @property {number} top
 * @property {number} elevation
 * @property {number} gap metres from the tip to the ball; negative in the follow-through
 * @property {number} opacity
 *
 * @typedef {{kind: "blast" | "portal", at: Point, radius: number, age: number}} Flash `age` runs from 0 to 1
 * @typedef {{pocket: number, label: string, atTable: boolean}} Claim
 *
 * @typedef {object} Scene
 * @property {Config} config
 * @property {Pose[]} balls
 * @property {Stick | null} stick
 * @property {Guide | null} guide
 * @property {(Chance & {fresh: boolean, assumed: boolean}) | null} odds of a pot along the guide
 * @property {Placement | null} placement where the cue ball may go
 * @property {"offered" | "moving" | null} hand whether this player may move it, or is doing so
 * @property {string[]} marked balls to point out as the targets
 * @property {number | null} ringed the pocket that must be used
 * @property {{balls: string[], pockets: number[]}} sought what a goal is about
 * @property {import("./protocol.js").Zone[]} zones where a goal wants a ball to stop
 * @property {import("./snapper.js").Pot | null} snapped the pot to which the aim is snapped
 * @property {Claim[]} owned the pockets that belong to a player
 * @property {import("./calls.js").Named | null} called
 * @property {{balls: string[], pockets: boolean} | null} callable what a press would name
 * @property {string | null} picked the ball that is being arranged
 * @property {Feature[]} features
 * @property {Flash[]} flashes
 * @property {boolean} moving whether the next frame will differ
 */

import { positionAt } from "../playback/path.js";
import { THRUST_TIME } from "../playback/timeline.js";
import { turnOf } from "./command-scope.js";
import { powerOf } from "./cue.js";
import { endsOf } from "./features.js";
import { shortened, traceGuide } from "./guide.js";

/** Metres between tip and ball, at address and at full power. */
const [ADDRESS, BACKSWING] = [0.018, 0.26];
/** Seconds for which the cue stays in sight after the hit. */
const FOLLOW_TIME = 0.45;
/** Seconds for which a blast, or a passage through a portal, is seen. */
const FLASH_TIME = 0.6;

/** @param {number} power */
const gapAt = (power) => ADDRESS + (BACKSWING - ADDRESS) * power;

/** Balls on a table, and nothing else. @param {Config} config @param {Pose[]} balls @returns {Scene} */
export const stillScene = (config, balls) => ({
  config,
  balls,
  stick: null,
  guide: null,
  odds: null,
  placement: null,
  hand: null,
  marked: [],
  ringed: null,
  sought: { balls: [], pockets: [] },
  zones: [],
  snapped: null,
  owned: [],
  called: null,
  callable: null,
  picked: null,
  features: [],
  flashes: [],
  moving: false,
});

/**
 * @param {Play} play
 * @param {boolean} calm leave out motion that tells the player nothing
 * @returns {Scene}
 */
export const composeScene = (play, calm) => play.dress(plainScene(play, calm), calm);

/** @param {Play} play @param {boolean} calm @returns {Scene} */
function plainScene(play, calm) {
  const now = play.now();
  const { shown, timeline } = play;
  const { reel } = play.replay;
  reel?.advance(now);
  if (reel) return reel.scene(calm);
  const scene = {
    ...stillScene(shown.config, timeline.poses(now)),
    ringed: shown.required_pocket,
    owned: claimsOf(shown),
    features: shown.features,
  };
  if (timeline.playback) {
    const stick = calm ? null : thrust(timeline.playback, now);
    return { ...scene, ...twists(timeline.playback, now, calm), stick, moving: true };
  }
  if (shown.phase !== "playing" || shown.choices.length > 0) return scene;
  if (shown.practice) scene.balls = timeline.resting(play.arranger.balls);
  if (play.arranger.active) return { ...scene, picked: play.arranger.picked };
  if (shown.in_hand !== "table") scene.placement = shown.placement;

  const moment = calm ? Number.POSITIVE_INFINITY : now;
  const aim = play.atTable ? play.aim : play.watched.at(turnOf(shown), moment, play.aim);
  /** @type {Point} */
  const ball =
    shown.placement && aim.x !== undefined && aim.y !== undefined ? [aim.x, aim.y] : play.cueBall;
  scene.balls = scene.balls.map((pose) => (pose.name === "cue" ? { ...pose, at: ball } : pose));
  scene.moving = !calm && play.watched.moving(now);
  scene.stick = { ...aim, ball, gap: gapAt(aim.power), opacity: play.hand.placing ? 0.3 : 1 };
  if (!play.canAim) return scene;

  const { lie, caller } = play;
  const { targets } = caller;
  scene.guide = shortened(traceGuide({ ...lie, targets }, play.heading), shown.house_rules.guide);
  scene.snapped = play.snapper.pot;
  scene.called = caller.named;
  if (caller.picking && caller.calling) {
    scene.callable = { balls: caller.calling.balls, pockets: caller.calling.pocket };
  }
  // Towards a cushion there is a figure only if something comes of it.
  const odds = play.odds.latest;
  if (odds && !scene.guide.warning && (scene.guide.ball || odds.chance > 0)) {
    scene.odds = { ...odds, assumed: play.cue.power === 0 };
  }
  // When every ball is a target, marking them says nothing.
  if (targets.length < Object.keys(lie.balls).length - 2 || scene.guide.warning) {
    scene.marked = targets;
  }
  if (play.hand.canPlace) {
    scene.placement = shown.placement;
    scene.hand = play.hand.placing ? "moving" : "offered";
  }
  return scene;
}

/** @param {Snapshot} snapshot @returns {Claim[]} */
function claimsOf({ seats, turn, me, mode, phase }) {
  if (phase !== "playing") return [];
  const claims = seats.flatMap((seat, index) => {
    if (typeof seat?.pocket !== "number") return [];
    const label = index === me.seat && mode !== "hotseat" ? "You" : seat.username;
    return { pocket: seat.pocket, label, atTable: index === turn };
  });
  // Both may need the same pocket, which then bears the name of whoever is at the table.
  return claims[0]?.pocket === claims[1]?.pocket ? claims.filter((claim) => claim.atTable) : claims;
}

/** The features at this moment of a shot. @param {Playback} playback @param {number} now @param {boolean} calm */
export function twists({ shot, startsAt }, now, calm) {
  const past = shot.events.filter(({ t }) => t <= now - startsAt);
  const blown = past.some(({ type }) => type === "blast");
  /** @type {Flash[]} */
  const flashes = past.flatMap(({ type, t }) => {
    const age = (now - startsAt - t) / FLASH_TIME;
    if (calm || age >= 1 || (type !== "blast" && type !== "portal")) return [];
    return shot.features
      .filter(({ kind }) => kind === (type === "blast" ? "bomb" : "portal"))
      .flatMap((source) =>
        endsOf(source).map((at) => ({ kind: type, at, radius: source.radius, age })),
      );
  });
  return { features: shot.features.filter(({ kind }) => kind !== "bomb" || !blown), flashes };
}

/** @param {Playback} playback @param {number} now @returns {Stick | null} */
export function thrust({ shot, startsAt }, now) {
  const t = now - startsAt;
  if (t > FOLLOW_TIME) return null;
  const [x, y] = positionAt(shot.paths.cue, 0);
  const power = powerOf(shot.stroke.speed);
  const gap =
    t < 0
      ? gapAt(power) * (1 - Math.max(0, 1 + t / THRUST_TIME) ** 2)
      : -0.09 * power * (1 - Math.exp(-25 * t));
  return { ...shot.stroke, ball: [x, y], gap, opacity: Math.min(1, 2 - (2 * t) / FOLLOW_TIME) };
}
