/** Lists of tournaments: their times, in the visitor's own zone. */

import { localTime } from "../tournaments/words.js";

for (const time of document.querySelectorAll("time[data-local]")) {
  time.textContent = localTime(time.getAttribute("datetime") ?? "");
}
