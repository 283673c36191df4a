/** Keyed updates of a list's DOM rows. */

/**
 * Keeps a list's children in step with its items. A row that stays is never moved or made again,
 * so it keeps the focus, its selection and its playing video.
 * @template Item
 * @param {HTMLElement} list
 * @param {(item: Item) => string | number} keyOf
 * @param {(item: Item) => HTMLElement} build
 * @param {(row: HTMLElement, item: Item) => void} [update]
 * @returns {(items: Item[]) => void}
 */
export function keepRows(list, keyOf, build, update) {
  /** @type {Map<string | number, HTMLElement>} */
  const rows = new Map();
  return (items) => {
    const keys = new Set(items.map(keyOf));
    for (const [key, row] of rows) {
      if (keys.has(key)) continue;
      // Left to fall to the page, the focus would turn the next Space into a stroke.
      if (row.contains(document.activeElement)) list.closest("aside")?.focus();
      row.remove();
      rows.delete(key);
    }
    let next = list.firstElementChild;
    for (const item of items) {
      const row = rows.get(keyOf(item)) ?? build(item);
      rows.set(keyOf(item), row);
      if (row === next) next = row.nextElementSibling;
      else list.insertBefore(row, next);
      update?.(row, item);
    }
  };
}
