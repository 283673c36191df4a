/** @import { Line, Lines, Message } from "./protocol.js" */

/** What has been said at a table, as far back as this page has read. */
export class Chat {
  /** Oldest first. @type {Message[]} */
  messages = [];
  /** Whether there is history before the first of them. */
  more = false;
  /** Why the last thing asked for was not done. */
  refusal = "";
  /** The id of the newest message that is no news. Null until the history has come. @type {number | null} */
  #readTo = null;

  /** @param {Line} line @param {() => void} changed */
  constructor(line, changed) {
    this.line = line;
    this.changed = changed;
  }

  get unread() {
    return this.messages.filter(({ id }) => this.#readTo !== null && id > this.#readTo);
  }

  markRead() {
    if (this.#readTo !== null) this.#readTo = Math.max(this.#readTo, this.messages.at(-1)?.id ?? 0);
  }

  /** @param {Lines} lines */
  hear({ messages, removed = [] }) {
    const byId = new Map([...this.messages, ...messages].map((message) => [message.id, message]));
    for (const id of removed) byId.delete(id);
    this.messages = [...byId.values()].sort((a, b) => a.id - b.id);
    this.changed();
  }

  /** Reads the newest page, which also shows what has been removed while the page was not listening. */
  async catchUp() {
    const known = this.messages.map(({ id }) => id);
    const { ok, content } = await this.line.ask("get_chat");
    if (!ok) return;
    /** @type {Lines} */
    const { messages, more = false } = content;
    const ids = messages.map(({ id }) => id);
    // Unless the page joins on to what is here, keeping that would leave a hole in the history.
    const joined = more && known.includes(ids[0]);
    const removed = known.filter((id) => !ids.includes(id) && !(joined && id < ids[0]));
    if (!joined) this.more = more;
    this.#readTo ??= ids.at(-1) ?? 0;
    this.hear({ messages, removed });
  }

  async readEarlier() {
    const page = await this.#ask("get_chat", { before: this.messages[0]?.id });
    if (!page) return;
    this.more = page.more ?? false;
    this.hear(page);
  }

  /** @param {string} text @returns {Promise<boolean>} whether it was said */
  async say(text) {
    const said = await this.#ask("say", { text });
    if (said) this.hear(said);
    return said !== null;
  }

  /** @param {string} action @param {object} fields @returns {Promise<Lines | null>} */
  async #ask(action, fields) {
    const { ok, content } = await this.line.ask(action, fields);
    this.refusal = ok ? "" : content.detail;
    if (!ok) this.changed();
    return ok ? content : null;
  }
}
