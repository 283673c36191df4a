/** Milliseconds: the least time that an answer takes, and that a failure does. */
export const [ANSWER_PACE, FAILURE_PACE] = [60, 1000];
const PATIENCE = 10000;

/** @param {number} milliseconds */
const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));

/**
 * Questions that change nothing. Unlike a command, one is never repeated and its refusal is not
 * shown. Each takes a moment to settle, which paces whoever asks again at once.
 */
export class Enquiries {
  #count = 0;
  /** @type {Map<string, (answer: any) => void>} */
  #open = new Map();

  /** @param {(body: {action: string, command_id: string}) => void} transmit */
  constructor(transmit) {
    this.transmit = transmit;
  }

  /** @param {string} action @param {object} fields @returns {Promise<any>} null if it failed */
  async ask(action, fields, pace = ANSWER_PACE) {
    const id = `?${++this.#count}`;
    const answered = new Promise((settle) => this.#open.set(id, settle));
    const timer = setTimeout(() => this.settle(id, null), PATIENCE);
    this.transmit({ ...fields, action, command_id: id });
    const [answer] = await Promise.all([answered, pause(pace)]);
    clearTimeout(timer);
    if (!answer) await pause(FAILURE_PACE);
    return answer;
  }

  /** @param {string | undefined} id @param {any} answer @returns {boolean} whether it was a question's */
  settle(id, answer) {
    if (!id?.startsWith("?")) return false;
    this.#open.get(id)?.(answer);
    this.#open.delete(id);
    return true;
  }
}
