/**
 * Searches Openverse as an anonymous caller, within its limits: see docs/algorithms.md.
 * @import { Chance } from "../waves.js"
 * @import { RadioHistory } from "./history.js"
 *
 * @typedef {object} Song
 * @property {string} title
 * @property {string} artist
 * @property {string} licence
 * @property {string[]} genres as its artist gave them; there may be none
 * @property {string} stream
 * @property {{title: string | null, artist: string | null, licence: string | null}} links
 */
import { clamp } from "../../board/state/vectors.js";

/** An anonymous caller may have pages of 20, to a depth of 240 results. */
const [PAGE_SIZE, DEEPEST_PAGE] = [20, 12];
const [REQUESTS_A_MINUTE, REQUESTS_A_DAY] = [20, 200];
/** Seconds between requests. */
const SPACING = 1;
/** Seconds for which an answer is awaited. */
const TIMEOUT_S = 10;
/** Seconds to stay away after a 429 that names no time, and the most that is believed. */
const [USUAL_BAR, LONGEST_BAR] = [60, 86400];
/** Seconds that Openverse's 503 asks for. */
const OVERLOAD_BAR = 5;
const LICENCES = new Map([
  ["by", "CC BY"],
  ["by-sa", "CC BY-SA"],
]);
/** Milliseconds. Anything else is a jingle or a whole concert. */
const [SHORTEST, LONGEST] = [45_000, 900_000];
const MOST_CHARACTERS = 120;

/** @param {unknown} value */
const textOf = (value) => (typeof value === "string" ? value.trim().slice(0, MOST_CHARACTERS) : "");

/** @param {unknown} value @param {string} [origin] one that need not be https */
function linkOf(value, origin) {
  try {
    const url = new URL(String(value));
    return url.protocol === "https:" || url.origin === origin ? url.href : null;
  } catch {
    return null;
  }
}

/** Null unless it may be played, and can be credited. @param {any} result @param {string} origin the API's @returns {Song | null} */
export function songOf(result, origin) {
  const [licence, stream] = [LICENCES.get(result?.license), linkOf(result?.url, origin)];
  if (!licence || !stream || result.mature || result.unstable__sensitivity?.length) return null;
  const [title, artist, length] = [textOf(result.title), textOf(result.creator), result.duration];
  if (!title || !artist || (length && (length < SHORTEST || length > LONGEST))) return null;
  return {
    title,
    artist,
    licence: `${licence} ${textOf(result.license_version)}`.trim(),
    genres: Array.isArray(result.genres) ? result.genres.map(textOf).filter(Boolean) : [],
    stream,
    links: {
      title: linkOf(result.foreign_landing_url),
      artist: linkOf(result.creator_url),
      licence: linkOf(result.license_url),
    },
  };
}

/**
 * Seconds to stay away after an answer, or after none. Openverse exposes neither `Retry-After` nor
 * its rate limits' headers to a page on another origin, so the status and the words must do.
 * @param {Response | null} response @param {any} body @param {number} now
 */
function barOf(response, body, now) {
  const retry = response?.headers.get("Retry-After");
  const told = retry && (/^\d+$/.test(retry) ? Number(retry) : Date.parse(retry) / 1000 - now);
  if (told) return told;
  if (!response || response.status >= 500) return OVERLOAD_BAR;
  if (response.status !== 429) return 0;
  return Number(/(\d+) second/.exec(textOf(body?.detail))?.[1] ?? USUAL_BAR);
}

export class Openverse {
  /**
   * @param {string} address of the API, up to its version
   * @param {RadioHistory} memory
   * @param {{fetch: typeof fetch, now: () => number, chance: Chance}} world `now` is seconds since 1970
   */
  constructor(address, memory, world) {
    this.address = address;
    this.memory = memory;
    this.world = world;
  }

  /** Seconds until it may be asked again. */
  get wait() {
    const { asked, barredUntil } = this.memory.read();
    const spaced = (asked.at(-1) ?? 0) + SPACING;
    const minute = (asked.at(-REQUESTS_A_MINUTE) ?? 0) + 60;
    const day = (asked.at(-REQUESTS_A_DAY) ?? 0) + 86400;
    return Math.max(0, Math.max(barredUntil, spaced, minute, day) - this.world.now());
  }

  /**
   * The playable songs on one page of a search: none, if anything goes wrong. The word is looked
   * for in titles, descriptions and tags. Genres cannot be searched.
   * @param {string} word
   */
  async search(word) {
    const { memory, world } = this;
    const { fetch, now, chance } = world;
    // A page beyond `page_count` is refused, so a word's first search is for its first page.
    const known = clamp(Number(memory.read().pages[word]) || 1, 1, DEEPEST_PAGE);
    const url = new URL("audio/", this.address);
    // No `mature`: the API takes any value of it, even "false", as asking for sensitive results.
    url.search = String(
      new URLSearchParams({
        q: word,
        license: [...LICENCES.keys()].join(),
        source: "jamendo",
        category: "music",
        page_size: String(PAGE_SIZE),
        page: String(1 + Math.floor(chance() * known)),
      }),
    );
    memory.change(({ asked }) => ({ asked: [...asked, now()].slice(-REQUESTS_A_DAY) }));
    const signal = AbortSignal.timeout(1000 * TIMEOUT_S);
    const response = await fetch(url, { credentials: "omit", signal }).catch(() => null);
    const body = await response?.json().catch(() => null);
    const bar = Math.min(LONGEST_BAR, barOf(response, body, now()));
    const count = response?.ok && Number.isInteger(body?.page_count) ? body.page_count : 1;
    memory.change(({ pages, barredUntil }) => ({
      // Being told to wait says nothing of how many pages there are.
      pages: bar > 0 ? pages : { ...pages, [word]: count },
      barredUntil: Math.max(barredUntil, bar > 0 ? now() + bar : 0),
    }));
    /** @type {unknown[]} */
    const results = response?.ok && Array.isArray(body?.results) ? body.results : [];
    return results.slice(0, PAGE_SIZE).flatMap((result) => songOf(result, url.origin) ?? []);
  }
}
