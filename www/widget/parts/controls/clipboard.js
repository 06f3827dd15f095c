/**
 * @param {string} text
 * @returns {Promise<boolean>} False where the clipboard is absent or refused, as in sandboxed frames.
 */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
