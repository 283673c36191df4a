/** The offline menu. The lobby's own forms ask for a table, and this device answers them. */
import { answeredHere } from "../net/http.js";
import { standingOf, unsent } from "../offline/progress.js";
import { put, take } from "../offline/shelf.js";
import { wearRememberedTheme } from "../offline/theme.js";
import { starsInWords } from "../solo/words.js";
import { make, part, write } from "../ui/parts.js";

const NO_STORAGE = "Offline play needs this browser to let the site store data.";

/** @param {"table" | "shot"} place @returns {(wish: object) => Promise<{ok: boolean, content: any}>} */
const seatAt = (place) => async (wish) => ({
  ok: put(place, { wish }),
  content: { address: part("local-ways").dataset[place], detail: NO_STORAGE },
});

answeredHere.set("/api/tables/", seatAt("table"));
answeredHere.set("/api/solo/", seatAt("shot"));
wearRememberedTheme();
part("carry-on").hidden = !take("table");

for (const tile of document.querySelectorAll("[data-play=drill]")) {
  const { stars } = standingOf({ kind: "drill", key: tile.getAttribute("data-key") ?? "" });
  if (!stars) continue;
  const shown = Object.assign(make("span", "stars"), {
    role: "img",
    ariaLabel: starsInWords(stars),
  });
  shown.append(make("b", "", "★".repeat(stars)), "★".repeat(3 - stars));
  tile.querySelector(".tile-state")?.replaceChildren(shown);
}

const waiting = Object.keys(unsent()).length;
if (waiting) write(part("unsent"), `${waiting} solved, to be sent when you next open the lobby`);
