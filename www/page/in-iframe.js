// The page inside someone else's iframe.

/** @import { BagFinish } from "../widget/events.js" */
/** @import { Session } from "../widget/session/session.js" */

const root = document.documentElement;

/** `?embed` hides the page's own title and footer. */
export function markFrame() {
  root.classList.toggle("embedded", new URLSearchParams(location.search).has("embed"));
  root.classList.toggle("framed", parent !== window);
}

/**
 * Tells the parent the page's height, and each result. Call it once the link is open, so that the first height
 * is a real one. Neither is a secret, and a course page's origin cannot be known from here.
 * @param {Session} session
 */
export function reportToParent(session) {
  if (parent === window) return;
  let reported = 0;
  const observer = new ResizeObserver(() => {
    const { width, height: exact } = root.getBoundingClientRect();
    const height = Math.ceil(exact);
    // A frame that is hidden has no width, and a printout's height is not the screen's.
    if (!width || !height || height === reported || matchMedia("print").matches) return;
    parent.postMessage({ subject: "lti.frameResize", height: (reported = height) }, "*");
  });
  observer.observe(root);
  const post = (/** @type {BagFinish | null | undefined} */ finish) =>
    finish && parent.postMessage({ subject: "bag-finish", ...finish }, "*");
  session.listen(({ finish }) => post(finish));
  // A parent that was reloaded has forgotten the result that the frame still shows.
  if (session.rules.isExercise && session.rules.reportsGame) post(session.states?.play.result);
}
