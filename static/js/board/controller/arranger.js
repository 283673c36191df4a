/**
 * The state of arranging balls in free practice.
 * @import { PlayContext } from "./context.js"
 */
import { rackOf } from "../state/command-scope.js";
import { Placer } from "./placer.js";

/** Laying the balls out in free practice. Each change is one `arrange`, which Undo takes back. */
export class Arranger extends Placer {
  active = false;

  /** @param {PlayContext} play */
  constructor(play) {
    super({
      laid: () => play.shown.balls,
      lie: () => play.lie,
      lay: (balls) => play.server.command("arrange", { balls }, rackOf),
      changed: () => play.changed(),
    });
    this.play = play;
  }

  get offered() {
    return this.play.shown.practice !== null && this.play.atTable && !this.play.struck;
  }

  /** The balls that could be added. */
  get spare() {
    return this.play.shown.practice?.spare.filter((name) => !(name in this.balls)) ?? [];
  }

  /** @param {boolean} active */
  setActive(active) {
    this.play.hand.setPlacing(false);
    this.putDown();
    this.active = active && this.offered;
    this.pick(null);
  }

  rerack() {
    const { practice } = this.play.shown;
    if (practice) this.lay(practice.rack);
  }

  undo() {
    if (this.offered && this.play.shown.practice?.can_undo) this.play.request("undo");
  }
}
