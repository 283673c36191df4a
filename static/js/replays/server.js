/** The HTTP client of the replay and analysis pages, which tests replace. */

import { getJson, postJson } from "../lib/http.js";

/** @type {import("../board/state/review-protocol.js").Server} */
export const server = {
  get: getJson,
  post: postJson,
  wait: (seconds) => new Promise((resolve) => setTimeout(resolve, 1000 * seconds)),
};
