/**
 * Idempotent POSTs, for a request that makes something new.
 * @import { Answer, RequestOptions } from "./http.js"
 */

import { freshId, isAnswered, postJson } from "./http.js";

/** The keys of requests that have had no answer, by address and body. @type {Map<string, string>} */
const unanswered = new Map();

/**
 * Until a request is answered, sending it again carries the same key, so the server acts once.
 * @param {string} address @param {object} [body] @param {RequestOptions} [options] @returns {Promise<Answer>}
 */
export async function postOnce(address, body = {}, options = {}) {
  const request = JSON.stringify([address, body]);
  const key = unanswered.get(request) ?? freshId();
  unanswered.set(request, key);
  const answer = await postJson(address, body, { ...options, idempotencyKey: key });
  if (isAnswered(answer)) unanswered.delete(request);
  return answer;
}
