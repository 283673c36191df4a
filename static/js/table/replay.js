/** @import { Play } from "./play.js" */
import { Reel } from "../review/reel.js";
import { turnOf } from "./occasion.js";

/** The last shot again, on the live table. It gives way to anything that happens there. */
export class Replay {
  /** @type {{reel: Reel, turn: string} | null} */
  #showing = null;

  /** @param {Play} play */
  constructor(play) {
    this.play = play;
  }

  /** The shot that may be seen again: the match's last, if this page saw it. */
  get shot() {
    const { timeline, shown, struck, closed, arranger } = this.play;
    const { last } = timeline;
    if (!last || timeline.playback || struck || closed || arranger.active) return null;
    const newest = Math.max(...shown.match.last_shots.map((number) => number ?? 0));
    return last.match === shown.match.id && last.shot.number >= newest ? last.shot : null;
  }

  /** Null unless a replay is on the table. */
  get reel() {
    const { shot, play } = this;
    if (!shot || this.#showing?.turn !== turnOf(play.shown)) this.#showing = null;
    return this.#showing?.reel ?? null;
  }

  /** @param {boolean} slow */
  start(slow) {
    const { shot, play } = this;
    if (!shot) return;
    play.hand.setPlacing(false);
    play.caller.picking = false;
    play.adjust({ power: 0 });
    const reel = new Reel(play.shown.config);
    reel.show({ played: { film: { ...shot, balls: {} } } });
    reel.setSlow(slow);
    reel.play();
    this.#showing = { reel, turn: turnOf(play.shown) };
    play.changed();
  }

  stop() {
    this.#showing = null;
    this.play.changed();
  }
}
