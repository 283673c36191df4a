/**
 * The radio's history of songs and searches, kept in local storage.
 * @typedef {object} Remembered
 * @property {string[]} songs the last that were played, oldest first
 * @property {string[]} genres the last that were searched for or played
 * @property {string} artist the last that was played
 * @property {Record<string, number>} pages how many each search has
 * @property {number[]} asked when the last requests went, in seconds since 1970
 * @property {number} barredUntil
 */

const [KEY, FORMAT] = ["radio", 1];
/** @type {Remembered} */
const BLANK = { songs: [], genres: [], artist: "", pages: {}, asked: [], barredUntil: 0 };

/** What the radio keeps across pages and shares between tabs. Without storage, it lasts for the page. */
export class RadioHistory {
  #held = BLANK;

  /** @param {typeof import("../../lib/storage.js").withStorage} withStorage */
  constructor(withStorage) {
    this.withStorage = withStorage;
  }

  read() {
    this.withStorage((storage) => {
      const stored = JSON.parse(storage.getItem(KEY) ?? "");
      const isSound = Object.entries(BLANK).every(
        ([name, blank]) => stored[name]?.constructor === blank.constructor,
      );
      if (stored.format === FORMAT && isSound) this.#held = stored;
    });
    return this.#held;
  }

  /** @param {(before: Remembered) => Partial<Remembered>} changes */
  change(changes) {
    const before = this.read();
    this.#held = { ...before, ...changes(before) };
    this.withStorage((storage) => {
      // Should the storage be full, an older copy must not be read back.
      storage.removeItem(KEY);
      storage.setItem(KEY, JSON.stringify({ ...this.#held, format: FORMAT }));
    });
  }
}
