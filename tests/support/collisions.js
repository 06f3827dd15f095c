/**
 * Runs in a page. Says what a reader would see as broken: words on other words, a control that is covered or whose
 * words are cut, and a page that scrolls sideways.
 */
export function collisions() {
  const widgets = [...document.querySelectorAll("bag-of-tokens")];
  const elements = [
    ...(document.fullscreenElement ? [] : [document.body]),
    ...widgets.map(({ shadowRoot }) => shadowRoot),
  ]
    .flatMap((root) => [...root.querySelectorAll("*")])
    .filter((node) => node.checkVisibility({ visibilityProperty: true, opacityProperty: true }));
  const parentOf = (node) => node.assignedSlot ?? node.parentElement ?? node.parentNode.host;
  const nameOf = (node) => `"${(node.textContent.trim() || node.ariaLabel || node.localName).slice(0, 30)}"`;

  const shared = (one, other) => {
    const [x, y] = [Math.max(one.left, other.left), Math.max(one.top, other.top)];
    const [right, bottom] = [Math.min(one.right, other.right), Math.min(one.bottom, other.bottom)];
    return new DOMRect(x, y, Math.max(right - x, 0), Math.max(bottom - y, 0));
  };

  /** The part of the page in which an element's content can be seen. What a box has scrolled away cannot. */
  const windows = new Map([[document.body, new DOMRect(-1e6, -1e6, 2e6, 2e6)]]);
  const windowOf = (node) => {
    if (!windows.has(node)) {
      const outer = windowOf(parentOf(node));
      const clips = getComputedStyle(node).overflow !== "visible";
      windows.set(node, clips ? shared(outer, node.getBoundingClientRect()) : outer);
    }
    return windows.get(node);
  };

  const lines = elements.flatMap((owner) =>
    [...owner.childNodes]
      .filter((node) => node.nodeType === Node.TEXT_NODE && node.data.trim())
      .flatMap((text) => {
        const range = new Range();
        range.selectNode(text);
        return [...range.getClientRects()].map((box) => ({
          owner,
          text,
          box,
          seen: shared(box, windowOf(owner)),
        }));
      })
      // Words for a screen reader alone are in a box of one pixel.
      .filter(({ seen }) => seen.width > 1 && seen.height > 1),
  );

  const faults = new Set();
  // A line's box is taller than its letters, and a table's head is meant to lie on rows that scroll.
  const layer = ({ owner }) => owner.closest("thead");
  for (const [at, one] of lines.entries())
    for (const other of lines.slice(0, at)) {
      const { width, height } = shared(one.seen, other.seen);
      const isDeep = width > 2 && height > 0.4 * Math.min(one.box.height, other.box.height);
      if (isDeep && one.text !== other.text && layer(one) === layer(other))
        faults.add(`${nameOf(one.text)} lies on ${nameOf(other.text)}`);
    }

  const controls = elements.filter((node) => node.matches("button, a, summary, select, input, textarea"));
  for (const control of controls) {
    const { left, right } = control.getBoundingClientRect();
    const sticksOut = ({ owner, box }) =>
      control.contains(owner) && (box.left < left - 1 || box.right > right + 1);
    if (lines.some(sticksOut)) faults.add(`${nameOf(control)} is cut`);
  }
  for (const control of controls) {
    control.scrollIntoView({ block: "center", inline: "nearest" });
    const [{ x, y, width, height }] = control.getClientRects();
    const top = control.getRootNode().elementFromPoint(x + width / 2, y + height / 2);
    if (!control.contains(top)) faults.add(`${nameOf(control)} is covered`);
  }
  scrollTo(0, 0);

  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth > clientWidth) faults.add("the page scrolls sideways");
  return [...faults];
}
