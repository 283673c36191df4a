/** Copying text to the clipboard. */

/** @param {HTMLInputElement | HTMLTextAreaElement} field @returns {Promise<boolean>} */
export async function copy(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // There is no clipboard object on plain HTTP, which is how a site on a home network is reached.
    field.select();
    return document.execCommand("copy");
  }
}
