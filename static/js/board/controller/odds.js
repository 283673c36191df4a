/**
 * Requests the pot chance for the current aim.
 * @import { PlayContext } from "./context.js"
 * @import { Chance } from "../state/protocol.js"
 */
import { turnOf } from "../state/command-scope.js";

/**
 * A VIP's chance of potting, as the server works it out. One question is open at a time, and the
 * next is about wherever the cue is by then, so answers never queue up behind a moving cue.
 */
export class Odds {
  #asking = false;
  /** @type {{question: string, turn: string, chance: Chance} | null} */
  #known = null;

  /** @param {PlayContext} play */
  constructor(play) {
    this.play = play;
  }

  /** The latest answer of this turn, and whether it is for the cue as it is now. */
  get latest() {
    const [known, question] = [this.#known, this.#question()];
    if (!known || !question || known.turn !== turnOf(this.play.shown)) return null;
    return { ...known.chance, fresh: known.question === JSON.stringify(question) };
  }

  /** Call it after every change. It asks, unless the answer is known or on its way. */
  async follow() {
    const question = this.#question();
    if (!question || this.#asking || this.latest?.fresh) return;
    const turn = turnOf(this.play.shown);
    this.#asking = true;
    const chance = await this.play.server.query("pot_chance", question);
    this.#asking = false;
    this.#known = chance && { question: JSON.stringify(question), turn, chance };
    this.play.changed();
  }

  #question() {
    const { canAim, shown, heading } = this.play;
    return canAim && shown.seats[shown.turn ?? 0]?.pot_chance ? this.play.trial(heading) : null;
  }
}
