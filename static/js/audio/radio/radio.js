/**
 * The radio's main loop: streamed songs, with generated music as the fallback.
 * @import { Openverse, Song } from "./openverse.js"
 * @import { Playlist } from "./playlist.js"
 *
 * @typedef {object} Parts
 * @property {Pick<Openverse, "wait" | "search">} openverse
 * @property {Playlist} playlist
 * @property {Pick<import("./audio-player.js").AudioPlayer, "start" | "ended" | "stop">} audioPlayer
 * @property {Pick<import("./band.js").Band, "start" | "next" | "stop">} band
 * @property {(seconds: number) => Promise<unknown>} sleep
 * @property {() => void} changed
 */
import { genreOf } from "./playlist.js";

/** Seconds between tries for a song, while a generated station plays. */
const RETRY = 40;
/** Searches that are tried before a generated station takes over. */
const TRIES = 3;
/** Seconds of silence that are better than starting a station. */
const SHORT_WAIT = 2;

/** Plays one song after another, and a generated station for as long as none can be had. */
export class Radio {
  /** @type {"off" | "tuning" | "song" | "station"} */
  state = "off";
  /** @type {(Song & {genre?: string}) | null} */
  song = null;
  /** Counts the changes of mind, so that whatever was being awaited knows that it is overtaken. */
  #run = 0;

  /** @param {Parts} parts */
  constructor(parts) {
    this.parts = parts;
  }

  /** @param {boolean} isOn */
  turn(isOn) {
    if (isOn === (this.state !== "off")) return;
    if (isOn) return void this.#broadcast();
    this.#run += 1;
    this.parts.audioPlayer.stop();
    this.#enter("off");
  }

  next() {
    if (this.state === "station") this.parts.band.next();
    else if (this.state === "song") this.#broadcast();
  }

  async #broadcast() {
    const run = ++this.#run;
    const isCurrent = () => run === this.#run;
    const { audioPlayer, sleep } = this.parts;
    while (isCurrent()) {
      audioPlayer.stop();
      this.#enter("tuning");
      let song = null;
      for (let tried = 0; tried < TRIES && !song && isCurrent(); tried++)
        song = await this.#find(isCurrent);
      while (!song && isCurrent()) {
        this.#enter("station");
        await sleep(RETRY);
        song = await this.#find(isCurrent);
      }
      if (!isCurrent()) return;
      this.#enter("song", song);
      await audioPlayer.ended();
    }
  }

  /** One search, and one song from it, which is playing when it is returned. @param {() => boolean} isCurrent */
  async #find(isCurrent) {
    const { openverse, playlist, audioPlayer, sleep } = this.parts;
    const { wait } = openverse;
    if (wait > SHORT_WAIT) return null;
    if (wait > 0) await sleep(wait);
    if (!isCurrent()) return null;
    const genre = playlist.nextGenre();
    const song = playlist.choose(await openverse.search(genre), genre);
    if (!song || !isCurrent()) return null;
    const plays = await audioPlayer.start(song.stream);
    if (!isCurrent()) return null;
    if (plays) playlist.notePlayed(song, genre);
    else playlist.broken.add(song.stream);
    return plays ? { ...song, genre: genreOf(song, genre) } : null;
  }

  /** @param {Radio["state"]} state @param {Radio["song"]} [song] */
  #enter(state, song = null) {
    if (state === this.state) return;
    const { band, changed } = this.parts;
    if (this.state === "station") band.stop();
    this.state = state;
    this.song = song;
    if (state === "station") band.start();
    changed();
  }
}
