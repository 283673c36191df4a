/** The site's theme. The server writes it into each page, so that none shows in the wrong one first. */
import { remember } from "./cookies.js";

const root = document.documentElement;

export const currentTheme = () => root.dataset.theme ?? "system";

/** Changes this page at once, and this browser's later ones. @param {string} theme */
export function wearTheme(theme) {
  root.dataset.theme = theme;
  remember("theme", theme);
  for (const button of document.querySelectorAll("button[name=theme]")) {
    button.ariaPressed = String(button.getAttribute("value") === theme);
  }
}
