import { getJson, postJson } from "../net/http.js";

/** @type {import("./protocol.js").Server} */
export const server = {
  get: getJson,
  post: postJson,
  wait: (seconds) => new Promise((resolve) => setTimeout(resolve, 1000 * seconds)),
};
