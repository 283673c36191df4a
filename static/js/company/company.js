/**
 * @import { LinkState } from "../net/link.js"
 * @import { Snapshot } from "../table/protocol.js"
 * @import { Gathering, Line, Message, Onlooker } from "./protocol.js"
 */
import { Call } from "./call.js";
import { Chat } from "./chat.js";

/** Milliseconds between looks at the company and the chat, on a page that has no socket. */
export const LOOK_EVERY = 3000;

/** The people at a table as one of them sees them, with their chat and their call. */
export class Company {
  /** @type {Gathering} */
  here = {
    host: null,
    spectators: [],
    watching: 0,
    absent: [],
    turned_away: [],
    requests: [],
    muted: [],
    blocked: [],
    can_chat: true,
    call: [],
    calls_on: false,
  };
  /** @type {LinkState} */
  linkState = "connecting";
  #timer = 0;

  /** @param {string} me @param {Line} line @param {() => void} changed */
  constructor(me, line, changed) {
    this.me = me;
    this.line = line;
    this.changed = changed;
    this.chat = new Chat(line, changed);
    this.call = new Call(me, line, changed);
  }

  /** Whether this person has muted or blocked that one. @param {string} name */
  ignores(name) {
    return this.here.muted.includes(name) || this.here.blocked.includes(name);
  }

  /** @returns {Message[]} */
  get messages() {
    return this.chat.messages.filter(({ username }) => !this.ignores(username));
  }

  get unread() {
    return this.chat.unread.filter(
      ({ username }) => username !== this.me && !this.ignores(username),
    );
  }

  /** Players first. @param {Snapshot["seats"]} seats @returns {(Onlooker & {seated: boolean})[]} */
  people(seats) {
    const players = seats.flatMap((seat) => (seat ? [{ ...seat, seated: true }] : []));
    const others = this.here.spectators
      .filter(({ username }) => !players.some((player) => player.username === username))
      .map((spectator) => ({ ...spectator, seated: false }));
    return [...players, ...others];
  }

  /** @param {any} message one from the socket that is not about the table itself */
  hear(message) {
    if (message.type === "company") this.#gather(message);
    else if (message.type === "chat") this.chat.hear(message);
    else if (message.type === "signal") this.call.hear(message.from, message.data);
  }

  /** @param {LinkState} state */
  follow(state) {
    this.linkState = state;
    clearInterval(this.#timer);
    if (state === "live") {
      this.chat.catchUp();
      this.call.resume();
    } else if (state === "polling" || state === "offline") this.call.suspend();
    else this.call.leave();
    if (state === "polling") {
      this.#look();
      this.#timer = setInterval(() => this.#look(), LOOK_EVERY);
    }
    this.changed();
  }

  /**
   * @param {string} action such as `admit`, `mute` or `report`
   * @param {{username: string, reason?: string, message?: number}} fields
   * @returns {Promise<string>} why it was refused, if it was
   */
  async act(action, fields) {
    const { ok, content } = await this.line.ask(action, fields);
    if (!ok) return content.detail;
    if ("spectators" in content) this.#gather(content);
    // What they said meanwhile was never sent to this page.
    if (action === "unmute" || action === "unblock") this.chat.catchUp();
    return "";
  }

  async #look() {
    this.chat.catchUp();
    const { ok, content } = await this.line.ask("get_company");
    if (ok && this.linkState === "polling") this.#gather(content);
  }

  /** @param {Gathering} here */
  #gather(here) {
    this.here = here;
    this.call.follow(here);
    this.changed();
  }
}
