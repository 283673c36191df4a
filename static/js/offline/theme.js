/** Applies the saved theme on an offline page. */

import { wearTheme } from "../lib/theme.js";

/** An offline page is the same for everybody, so it finds the theme for itself. */
export function wearRememberedTheme() {
  const theme = document.cookie.match(/(?:^|; )theme=(light|dark)/)?.[1];
  if (theme) wearTheme(theme);
}
