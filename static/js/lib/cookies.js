/** Setting cookies. */

const YEAR = 365 * 24 * 3600;

/** A cookie lets the server send the next page as it should be, with no flash. @param {string} name @param {string} value */
export function remember(name, value) {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS
  document.cookie = `${name}=${value}; path=/; max-age=${YEAR}; samesite=lax`;
}
