/**
 * Requests and their responses over a table's socket, matched by id.
 * @import { Answer } from "../../lib/http.js"
 */
import { freshId, UNREACHED } from "../../lib/http.js";

/** Milliseconds: the least time that an answer takes, and that a failure does. */
export const [MIN_ANSWER_MS, MIN_FAILURE_MS] = [60, 1000];
const TIMEOUT_MS = 10000;

/** @param {number} milliseconds */
const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));

/** The id under which a request is answered. Not a count: the server takes an id that it has seen as the same request again. */
export const requestId = () => `?${freshId()}`;

/** Requests that do not change the table. Unlike a command, one is the asker's to repeat, and its refusal the asker's to show. */
export class SocketRequests {
  /** @type {Map<string, (answer: Answer) => void>} */
  #open = new Map();

  /** @param {(body: {action: string, command_id: string}) => void} transmit */
  constructor(transmit) {
    this.transmit = transmit;
  }

  /** @param {string} action @param {object} fields with a `requestId` as `command_id`, to repeat a request @returns {Promise<Answer>} */
  ask(action, fields) {
    const id = "command_id" in fields ? String(fields.command_id) : requestId();
    return new Promise((settle) => {
      const timer = setTimeout(() => this.settle(id, UNREACHED), TIMEOUT_MS);
      this.#open.set(id, (answer) => {
        clearTimeout(timer);
        settle(answer);
      });
      this.transmit({ ...fields, action, command_id: id });
    });
  }

  /**
   * Takes a moment to settle, which paces whoever asks again at once.
   * @param {string} action @param {object} fields @returns {Promise<any>} null if it failed
   */
  async askThrottled(action, fields, minMs = MIN_ANSWER_MS) {
    const [{ ok, content }] = await Promise.all([this.ask(action, fields), pause(minMs)]);
    if (!ok) await pause(MIN_FAILURE_MS);
    return ok ? content : null;
  }

  /** @param {string | undefined} id @param {Answer} answer @returns {boolean} whether it was a question's */
  settle(id, answer) {
    if (!id?.startsWith("?")) return false;
    this.#open.get(id)?.(answer);
    this.#open.delete(id);
    return true;
  }
}
