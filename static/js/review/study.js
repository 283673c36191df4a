/**
 * @import { Entry, Match, Server } from "./protocol.js"
 * @import { Film, Reel, Role } from "./reel.js"
 */
import { clamp } from "../table/plane.js";
import { Analysis } from "./analysis.js";
import { isPassing, RETRY_AFTER, troubleOf } from "./patience.js";
import { isError } from "./words.js";

/** Seconds between requests for films, so that a key held down does not ask for every one. */
const BREATH = 0.1;

/** Going through a finished match: which shot is open, and getting its films on to the reel. */
export class Study {
  /** Of the open shot, in `match.shots`. */
  index = 0;
  /** Why the open shot's films have not come. */
  trouble = "";
  /** By address. @type {Map<string, Film>} */
  #films = new Map();
  #fetching = false;
  /** The shot that is on the reel. @type {Entry | null} */
  #mounted = null;

  /** @param {Match} match @param {Reel} reel @param {Server} server @param {() => void} changed */
  constructor(match, reel, server, changed) {
    this.match = match;
    this.reel = reel;
    this.server = server;
    this.changed = changed;
    this.analysis = new Analysis(match, server, () => this.#refresh());
  }

  get shot() {
    return this.match.shots[this.index];
  }

  get review() {
    return this.analysis.reviews.get(this.shot.number) ?? null;
  }

  /** Whether the table does not show the open shot yet. */
  get loading() {
    return this.#mounted !== this.shot;
  }

  /** The index of the next mistake or blunder, going round to the start, or null if there is none. */
  get nextError() {
    const errors = this.match.shots.flatMap(({ number }, index) =>
      isError(this.analysis.reviews.get(number)?.grade) ? index : [],
    );
    return errors.find((index) => index > this.index) ?? errors[0] ?? null;
  }

  /** Starts at the shot of that number, or else at the first. @param {number} number */
  open(number) {
    this.go(this.match.shots.findIndex((shot) => shot.number === number));
    this.analysis.look();
  }

  /** @param {number} index */
  go(index) {
    this.index = clamp(index, 0, this.match.shots.length - 1);
    this.#refresh();
  }

  /** @param {Role} role */
  canWatch(role) {
    return !this.loading && Boolean(this.reel.takes[role]);
  }

  /** Asks for a table that begins at the open shot. */
  retry() {
    return this.server.post(`${this.#addressOf(this.shot)}/retry`);
  }

  /** @param {Entry} shot */
  #addressOf({ number }) {
    return `/api/matches/${this.match.id}/shots/${number}`;
  }

  #refresh() {
    this.#mount();
    this.changed();
    this.#fetch();
  }

  #mount() {
    const address = this.#addressOf(this.shot);
    const [played, better] = [address, `${address}/better`].map((each) => this.#films.get(each));
    if (!played) return this.reel.pause();
    if (this.loading) this.reel.show({ played: { film: played } });
    this.#mounted = this.shot;
    if (!better || this.reel.takes.better) return;
    const { ball, pocket } = this.review?.better ?? {};
    this.reel.compare({ film: better, ball, pocket });
  }

  /** The film that is needed most: the open shot's two, and then the next shot's. */
  get #wanted() {
    return this.match.shots
      .slice(this.index, this.index + 2)
      .flatMap((shot) => {
        const address = this.#addressOf(shot);
        const bettered = this.analysis.reviews.get(shot.number)?.better;
        return bettered ? [address, `${address}/better`] : address;
      })
      .find((address) => !this.#films.has(address));
  }

  async #fetch() {
    if (this.#fetching) return;
    this.#fetching = true;
    for (let address = this.#wanted; address; address = this.#wanted) {
      const answer = await this.server.get(address);
      if (answer.ok) this.#films.set(address, answer.content);
      this.trouble = troubleOf(answer);
      this.#mount();
      this.changed();
      // A refusal stands until the player moves on.
      if (!answer.ok && !isPassing(answer) && address === this.#wanted) break;
      await this.server.wait(isPassing(answer) ? RETRY_AFTER : BREATH);
    }
    this.#fetching = false;
    if (this.#wanted || !this.trouble) return;
    this.trouble = "";
    this.changed();
  }
}
