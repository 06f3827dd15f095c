// Safari throws after 100 history writes in 30 seconds. These numbers allow 97, and a few more on leaving.

const BURST = 30;
const REFILL = 450;

/**
 * Runs `write` at once for the first calls of a burst, so that the address follows the user.
 * Later calls wait their turn, or until the user leaves the page.
 * @param {() => void} write
 * @returns {{ request: () => void, cancel: () => void }}
 */
export function throttled(write) {
  let spent = 0;
  let wanted = false;
  const refill = () => {
    spent -= 1;
    if (spent > 0) setTimeout(refill, REFILL);
    if (wanted) request();
  };
  const request = () => {
    wanted = spent === BURST;
    if (wanted) return;
    if (spent === 0) setTimeout(refill, REFILL);
    spent += 1;
    write();
  };
  const hurry = () => {
    if (wanted) write();
    wanted = false;
  };
  // A reload takes its state before the page is hidden, and a phone only hides it.
  addEventListener("beforeunload", hurry);
  document.addEventListener("visibilitychange", hurry);
  return { request, cancel: () => (wanted = false) };
}
