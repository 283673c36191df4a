/**
 * A retry queue for chat requests.
 * @import { Answer } from "../lib/http.js"
 * @import { Line } from "./protocol.js"
 *
 * @typedef {object} Pending
 * @property {string} action
 * @property {{command_id: string}} fields
 * @property {number} attempts
 * @property {(answer: Answer & {wasRepeated: boolean}) => void} settle
 */
import { requestId } from "../play/connection/socket-requests.js";

/** Milliseconds between a request going unanswered and its being sent again. */
export const RETRY_MS = 1000;

/**
 * A queue that retries requests until the server itself answers. Silence does not show that a
 * request failed, so it is never reported as a failure. Each must be safe to repeat under one id.
 */
export class RetryQueue {
  /** Sent one at a time, to keep their order. @type {Pending[]} */
  #pending = [];
  #timer = 0;

  /** @param {Line} line */
  constructor(line) {
    this.line = line;
  }

  /** @param {string} action @param {object} fields @returns {Promise<Parameters<Pending["settle"]>[0]>} */
  add(action, fields) {
    return new Promise((settle) => {
      const identified = { command_id: requestId(), ...fields };
      this.#pending.push({ action, fields: identified, attempts: 0, settle });
      if (this.#pending.length === 1) this.send();
    });
  }

  /** Sends the oldest request, without waiting any longer for an earlier attempt. */
  async send() {
    clearTimeout(this.#timer);
    const [request] = this.#pending;
    if (!request) return;
    const attempt = ++request.attempts;
    const answer = await this.line.ask(request.action, request.fields);
    if (request !== this.#pending[0] || (!answer.ok && attempt < request.attempts)) return;
    if (answer.status === 0 || answer.status >= 500) {
      this.#timer = setTimeout(() => this.send(), RETRY_MS);
      return;
    }
    this.#pending.shift();
    request.settle({ ...answer, wasRepeated: request.attempts > 1 });
    this.send();
  }

  /** The page has lost its table for good. */
  clear() {
    clearTimeout(this.#timer);
    this.#pending = [];
  }
}
