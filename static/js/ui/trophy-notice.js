/**
 * The notice of a new trophy. The server gives each one out once, so it is asked only by a page
 * that is in sight.
 * @typedef {{part: string, slug: string, title: string}} Prize
 * @typedef {{slug: string, title: string, task: string, medal: string, unlocks: Prize | null}} Trophy
 */
import { postJson } from "../net/http.js";
import { make } from "./parts.js";

/** Milliseconds for which a notice stays, and the more for each further trophy in it. */
const [STAY, STAY_MORE] = [7000, 2500];
const MOST_SHOWN = 3;

/** @returns {Promise<Trophy[]>} those that were announced */
export async function announceTrophies() {
  while (document.hidden) {
    await new Promise((wake) =>
      document.addEventListener("visibilitychange", wake, { once: true }),
    );
  }
  const { ok, content } = await postJson("/api/trophies/announce");
  if (!ok || content.results.length === 0) return [];
  await dressed();
  show(content.results);
  return content.results;
}

/** @type {Promise<unknown> | undefined} */
let styles;

/** Most pages never show a notice, so its styles come when it does. */
function dressed() {
  styles ??= new Promise((settle) => {
    const href = new URL("../../css/trophy-notice.css", import.meta.url).href;
    const link = document.createElement("link");
    Object.assign(link, { rel: "stylesheet", href, onload: settle, onerror: settle });
    document.head.append(link);
  });
  return styles;
}

/** @param {Trophy[]} trophies */
function show(trophies) {
  document.querySelector(".trophy-notice")?.remove();
  const notice = make("aside", "trophy-notice");
  const news = make("div", "");
  news.role = "alert";
  const close = make("button", "", "×");
  close.ariaLabel = "Dismiss";
  close.addEventListener("click", () => notice.remove());
  notice.ariaLabel = "New trophies";
  notice.append(news, close);
  document.body.append(notice);

  // A trophy that unlocks something is never the one to be left out.
  const shown = trophies.toSorted((a, b) => Number(!a.unlocks) - Number(!b.unlocks));
  const rest = shown.splice(MOST_SHOWN);
  news.append(...shown.map(line));
  if (rest.length > 0) {
    const names = rest.map(({ title, unlocks }) => title + (unlocks ? ` (${unlocks.title})` : ""));
    news.append(make("p", "trophy-rest", `Also: ${names.join(", ")}`));
  }
  const leave = () =>
    notice.matches(":hover, :focus-within") ? setTimeout(leave, STAY_MORE) : notice.remove();
  setTimeout(leave, STAY + STAY_MORE * (shown.length - 1));
}

/** @param {Trophy} trophy */
function line({ title, task, medal, unlocks }) {
  const words = make("p", "");
  words.append(
    make("small", "", "Trophy earned "),
    make("b", "", `${title} `),
    make("span", "", task),
  );
  if (unlocks) words.append(make("em", "", ` Unlocks the ${unlocks.title}.`));
  const row = make("div", "trophy-line");
  row.append(Object.assign(new Image(48, 59), { src: medal, alt: "" }), words);
  return row;
}
