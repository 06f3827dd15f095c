// Safari throws after 100 history writes in 30 seconds. These numbers allow 97.

const BURST = 30;
const REFILL = 450;

/**
 * Runs `write` at once for the first calls of a burst, so that the address follows the user.
 * Later calls wait their turn, and the last is never dropped.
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
  return { request, cancel: () => (wanted = false) };
}
