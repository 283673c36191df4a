import assert from "node:assert/strict";
import { test } from "node:test";
import { buzzOf } from "../../../static/js/audio/haptics.js";
import { panning, scoreOf } from "../../../static/js/audio/score.js";
import { VOICES, waveOf } from "../../../static/js/audio/sound-catalogue.js";
import { SoundEvents } from "../../../static/js/audio/sound-events.js";
import { momentOf, Soundtrack } from "../../../static/js/audio/soundtrack.js";
import { RATE } from "../../../static/js/audio/waves.js";
import { RecordingPlayer } from "../../../static/js/board/playback/recording-player.js";
import { Timeline } from "../../../static/js/board/playback/timeline.js";
import { geometry, shot, snapshot } from "../support/fixtures.js";

const event = (t, type, speed) => ({ t, type, speed, balls: ["cue"] });
const POT = shot(4, {
  events: [event(0.5, "ball", 2), event(1, "cushion", 1), event(1.5, "pocket", 0.2)],
});
const centred = () => 0;
const voicesOf = (sounds) => sounds.map(({ voice }) => voice);
const timesOf = (sounds) => sounds.map(({ at }) => Number(at.toFixed(3)));
const energyOf = (wave) => wave.reduce((sum, sample) => sum + sample ** 2, 0);

test("every voice reaches full scale and ends in silence", () => {
  for (const voice of Object.keys(VOICES)) {
    const wave = waveOf(voice);
    const peak = wave.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
    assert.ok(peak > 0.99 && peak <= 1, `${voice} peaks at ${peak}`);
    assert.equal(Math.abs(wave.at(-1)), 0, voice);
  }
});

test("balls click, high and short, and a cushion thuds", () => {
  const pitchOf = (wave) => {
    const slopes = wave.map((sample, index) => sample - (wave[index - 1] ?? 0));
    return (Math.sqrt(energyOf(slopes) / energyOf(wave)) * RATE) / (2 * Math.PI);
  };
  const ball = waveOf("ball");
  assert.ok(pitchOf(ball) > 2500 && pitchOf(ball) < 5000);
  assert.ok(energyOf(ball.slice(0, 0.005 * RATE)) > 0.9 * energyOf(ball));
  assert.ok(pitchOf(waveOf("cushion")) < 1000);
});

test("each impact sounds at its own time, and a harder one is louder and brighter", () => {
  const sounds = scoreOf(POT, centred);
  assert.deepEqual(voicesOf(sounds), ["cue", "ball", "cushion", "pocket"]);
  assert.deepEqual(timesOf(sounds), [0, 0.5, 1, 1.5]);
  const events = [0.001, 0.2, 5].map((speed, index) => event(0.5 + index / 2, "ball", speed));
  const [, soft, hard, ...more] = scoreOf(shot(1, { events }), centred);
  assert.ok(hard.gain > 4 * soft.gain && hard.muffle > soft.muffle && hard.rate > soft.rate);
  assert.deepEqual(more, []);
});

test("packed balls ripple instead of piling up, and a shot's sounds are bounded", () => {
  const events = Array.from({ length: 30 }, () => event(0.2, "squeeze", 9));
  const [, ...pack] = scoreOf(shot(1, { events }), centred);
  assert.equal(new Set(pack.map(({ at }) => at)).size, 30);
  assert.ok(pack.at(-1).at < 0.26 && pack.at(-1).gain < pack[0].gain / 2);
  const endless = Array.from({ length: 3000 }, (_, index) => event(index / 100, "portal", 1));
  assert.equal(scoreOf(shot(1, { events: endless }), centred).length, 200);
});

test("sounds come from where the ball is seen, however the table is turned", () => {
  const flat = panning(geometry, ([x, y]) => [500 * x, -500 * y]);
  assert.deepEqual([flat([0, 0.2]), flat([1, 0.9]), flat([2, 0.2])], [-0.7, 0, 0.7]);
  const upright = panning(geometry, ([x, y]) => [-900 * y, -900 * x]);
  assert.ok(upright([0, 1]) < 0 && upright([0, 0]) > 0);
  const [cue, , , pocket] = scoreOf(POT, flat);
  assert.ok(cue.pan < pocket.pan && pocket.pan < 0);
});

function recorded() {
  const takes = [];
  const output = (sounds) => {
    const take = { sounds, isCalledOff: false };
    takes.push(take);
    return () => Object.assign(take, { isCalledOff: true });
  };
  return { takes, track: new Soundtrack(output, () => centred) };
}

test("a shot is scheduled once, from wherever it is joined, and a skip calls off the rest", () => {
  const { takes, track } = recorded();
  for (const time of [0.8, 0.9, 1.2]) track.follow({ recording: POT, time, pace: 1 });
  assert.equal(takes.length, 1);
  assert.deepEqual(timesOf(takes[0].sounds), [0.2, 0.7]);
  assert.equal(takes[0].isCalledOff, false);
  track.follow(null);
  assert.equal(takes[0].isCalledOff, true);
});

test("a replay's sound follows slow motion, a pause and a fresh start", () => {
  const { takes, track } = recorded();
  const recordingPlayer = new RecordingPlayer({ geometry });
  const frame = (now) => {
    recordingPlayer.advance(now);
    track.follow(momentOf(recordingPlayer));
  };
  recordingPlayer.show({ played: { recording: { ...POT, balls: {} } } });
  frame(0);
  assert.equal(takes.length, 0);
  recordingPlayer.play();
  frame(1);
  assert.deepEqual(timesOf(takes[0].sounds), [0.5, 1, 1.5, 2]);
  frame(2.01);
  recordingPlayer.setSlow(true);
  frame(2.01);
  assert.deepEqual(timesOf(takes[1].sounds), [1.96, 3.96]);
  recordingPlayer.watch("played");
  frame(3);
  assert.deepEqual(timesOf(takes[2].sounds), [2, 4, 6, 8]);
  recordingPlayer.pause();
  frame(4);
  assert.ok(takes.length === 3 && takes.every(({ isCalledOff }) => isCalledOff));
});

test("the cue, a firm hit and a pot are felt", () => {
  const pattern = buzzOf(scoreOf(POT, centred));
  const sumTo = (index) => pattern.slice(0, index).reduce((sum, each) => sum + each, 0);
  assert.equal(pattern.length, 7);
  assert.deepEqual([2, 4, 6].map(sumTo), [0, 500, 1500]);
});

/** What is heard while a shot plays, and then once it has stopped. */
function soundEventsOf(after, before = {}) {
  const timeline = new Timeline(snapshot(before), 0);
  const soundEvents = new SoundEvents(timeline);
  timeline.receive(snapshot({ ...before, version: 2, pending_shot: POT, ...after }), 0);
  timeline.advance(2);
  assert.deepEqual(soundEvents.take(), []);
  timeline.advance(2.2);
  const heard = soundEvents.take();
  timeline.skip();
  assert.deepEqual(soundEvents.take(), []);
  return heard;
}

const wonBy = (winner) => ({ phase: "finished", turn: null, result: { winner, pool: 0 } });
const rackTo = (rack_winner) => ({ round: 2, last_shot: { rack_winner } });
const WATCHING = { me: { username: "cy", seat: null } };

test("a result sounds once, when the balls have stopped, and from the player's side", () => {
  assert.deepEqual(soundEventsOf(wonBy("ann")), ["won"]);
  assert.deepEqual(soundEventsOf(wonBy("bob")), ["lost"]);
  assert.deepEqual(soundEventsOf(wonBy(null)), []);
  assert.deepEqual(soundEventsOf(wonBy("bob"), WATCHING), ["won"]);
  assert.deepEqual(soundEventsOf(wonBy("bob"), { mode: "hotseat" }), ["won"]);
  assert.deepEqual(soundEventsOf(rackTo(0)), ["rack_won"]);
  assert.deepEqual(soundEventsOf(rackTo(1)), ["rack_lost"]);
});

test("a page opened in mid-shot holds the result back, and one opened later never plays it", () => {
  const timeline = new Timeline(snapshot({ ...wonBy("ann"), pending_shot: POT }), 0);
  const soundEvents = new SoundEvents(timeline);
  assert.deepEqual(soundEvents.take(), []);
  timeline.skip();
  assert.deepEqual(soundEvents.take(), ["won"]);
  assert.deepEqual(new SoundEvents(timeline).take(), []);
});

test("the turn is announced when it comes, after any foul", () => {
  assert.deepEqual(soundEventsOf({ turn: 0 }, { turn: 1 }), ["turn"]);
  const foul = { turn: 0, last_shot: { foul: "scratch" } };
  assert.deepEqual(soundEventsOf(foul, { turn: 1 }), ["foul", "turn"]);
  assert.deepEqual(soundEventsOf({ turn: 0 }), []);
  assert.deepEqual(soundEventsOf({ turn: 1 }), []);
  assert.deepEqual(soundEventsOf({ turn: 0 }, { turn: 1, ...WATCHING }), []);
});

test("a goal's own outcome decides its sound", () => {
  const goal = (more) => ({ balls: { cue: [0.9, 0.5] }, goal: { offers: [], ...more } });
  const ending = (outcome) => soundEventsOf({ ...wonBy("ann"), ...goal({ outcome }) }, goal());
  assert.deepEqual(ending({ solved: true }), ["solved"]);
  assert.deepEqual(ending({ solved: true, is_record: true }), ["won"]);
  assert.deepEqual(ending({ solved: false }), ["lost"]);
  assert.deepEqual(soundEventsOf(goal({ offers: [{}] }), goal()), ["solved"]);
  const scratch = { ...goal(), balls: { cue: [0.5, 0.5] }, last_shot: { foul: "scratch" } };
  assert.deepEqual(soundEventsOf(scratch, goal()), ["foul"]);
});
