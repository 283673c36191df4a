/**
 * The queue of commands that the server has not yet acknowledged.
 * @import { Refusal, Snapshot } from "../../board/state/protocol.js"
 *
 * @typedef {object} Command
 * @property {{action: string, command_id: string}} body
 * @property {() => boolean} lapsed
 * @property {(value?: unknown) => void} settle
 */

import { freshId } from "../../lib/http.js";

/** Milliseconds to wait for an answer before asking again. */
export const RESEND_AFTER = 1500;

/**
 * Commands that await an answer. They go one at a time, so a stroke never overtakes its placement,
 * and each is repeated under one id until the server has dealt with it.
 */
export class Outbox {
  /** @type {Command[]} */
  #waiting = [];
  #timer = 0;

  /** @param {Snapshot} snapshot @param {(body: {action: string}) => void} transmit */
  constructor(snapshot, transmit) {
    this.snapshot = snapshot;
    this.transmit = transmit;
  }

  /**
   * @param {string} action
   * @param {object} fields
   * @param {(snapshot: Snapshot) => string} scope the command lapses when this changes
   */
  add(action, fields, scope) {
    const meant = scope(this.snapshot);
    return new Promise((settle) => {
      const body = { ...fields, action, command_id: freshId() };
      this.#waiting.push({ body, settle, lapsed: () => scope(this.snapshot) !== meant });
      if (this.#waiting.length === 1) this.send();
    });
  }

  /** Sends the oldest command that still makes sense. */
  send() {
    clearTimeout(this.#timer);
    while (this.#waiting[0]?.lapsed()) this.#waiting.shift()?.settle();
    if (this.#waiting.length === 0) return;
    this.#timer = setTimeout(() => this.send(), RESEND_AFTER);
    const body = { ...this.#waiting[0].body, version: this.snapshot.version };
    this.transmit(body);
  }

  /** @param {Snapshot} snapshot @param {string} [commandId] the command that it answers */
  heard(snapshot, commandId) {
    const newer = snapshot.version > this.snapshot.version;
    if (newer) this.snapshot = snapshot;
    const answered = this.#isOldest(commandId);
    if (answered) this.#waiting.shift()?.settle();
    // A command that named the previous version will be refused, so it need not wait to hear that.
    if (answered || newer) this.send();
  }

  /**
   * @param {Refusal} refusal
   * @param {string} [commandId]
   * @returns {boolean} whether the player should be told
   */
  refused({ code }, commandId) {
    if (code === "rate_limited") return true;
    if (code === "stale_version" || !this.#isOldest(commandId)) return false;
    // What was queued behind it counted on it: no stroke from a place that was refused.
    this.clear();
    return true;
  }

  clear() {
    clearTimeout(this.#timer);
    for (const command of this.#waiting.splice(0)) command.settle();
  }

  /** @param {string} [commandId] */
  #isOldest(commandId) {
    return this.#waiting.length > 0 && this.#waiting[0].body.command_id === commandId;
  }
}
