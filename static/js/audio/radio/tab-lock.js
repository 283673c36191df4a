/** A Web Lock that lets only one tab play the radio. */

const LOCK = "radio";

/** A browser's one right to play the radio, for which its tabs queue. */
export class TabLock {
  isHeld = false;
  /** Aborted to leave the queue, or to let go. @type {AbortController | null} */
  #claim = null;

  /** @param {LockManager | undefined} locks plain HTTP has none @param {() => void} changed */
  constructor(locks, changed) {
    this.locks = locks;
    this.changed = changed;
  }

  get isAwaited() {
    return this.#claim !== null && !this.isHeld;
  }

  /** @param {boolean} isWanted */
  want(isWanted) {
    if (isWanted === (this.#claim !== null)) return;
    if (isWanted) return void this.#request(false);
    this.#claim?.abort();
    this.#claim = null;
    this.#hold(false);
  }

  /** Takes it from the tab that has it, which joins the queue. */
  seize() {
    this.#request(true);
  }

  /** @param {boolean} steal */
  async #request(steal) {
    this.#claim?.abort();
    this.#claim = new AbortController();
    const { signal } = this.#claim;
    if (!this.locks) return this.#hold(true);
    this.#hold(false);
    try {
      await this.locks.request(LOCK, steal ? { steal } : { signal }, async () => {
        if (signal.aborted) return;
        const released = new Promise((release) => signal.addEventListener("abort", release));
        this.#hold(true);
        await released;
      });
    } catch (error) {
      if (signal.aborted) return;
      if (/** @type {Error} */ (error).name === "AbortError") this.#request(false);
      // A browser that refuses storage refuses locks too.
      else this.#hold(true);
    }
  }

  /** @param {boolean} isHeld */
  #hold(isHeld) {
    this.isHeld = isHeld;
    this.changed();
  }
}
