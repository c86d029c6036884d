// What the checks beside this file share. Each is run after it, and adds to `faults`.
const [screen] = arguments;
const faults = [];
// Layout works in fractions of a pixel.
const SLACK = 1;
const VIEWPORT = new DOMRect(0, 0, screen.width, screen.height);
const isLargeText = document.documentElement.dataset.text !== "normal";

const all = (selector) => [...document.querySelectorAll(selector)];
const style = (element) => getComputedStyle(element);
const lineage = (element) => (element ? [element, ...lineage(element.parentElement)] : []);
const name = (element) =>
  `"${(element.ariaLabel ?? (element.innerText || element.id || element.className)).replace(/\s+/g, " ").slice(0, 40)}"`;

/** Drawn, even if scrolled away, and not only for a screen reader. */
const isShown = (element) => element.checkVisibility({ visibilityProperty: true })
  && lineage(element).every((outer) => style(outer).clipPath !== "inset(50%)");
const isOffered = (element) => isShown(element) && !element.closest("[inert]");

function common(a, b) {
  const [left, top] = [Math.max(a.left, b.left), Math.max(a.top, b.top)];
  const [right, bottom] = [Math.min(a.right, b.right), Math.min(a.bottom, b.bottom)];
  return new DOMRect(left, top, Math.max(0, right - left), Math.max(0, bottom - top));
}
const hasArea = (box) => box.width > SLACK && box.height > SLACK;
const overlap = (a, b) => hasArea(common(a, b));
const fitsAcross = (box, outer) => box.left >= outer.left - SLACK && box.right <= outer.right + SLACK;
const fitsDown = (box, outer, slack = SLACK) => box.top >= outer.top - slack && box.bottom <= outer.bottom + slack;

const scrollsDown = (element) => /auto|scroll/.test(style(element).overflowY)
  && element.scrollHeight > element.clientHeight + SLACK;
const scrollsAcross = (element) => /auto|scroll/.test(style(element).overflowX)
  && element.scrollWidth > element.clientWidth + SLACK;

/** The part of an element, or of a box in it, that is on the screen now. */
const seen = (element, box = element.getBoundingClientRect()) => lineage(element)
  .filter((outer) => style(outer).overflow !== "visible")
  .reduce((part, outer) => common(part, outer.getBoundingClientRect()), common(box, VIEWPORT));

/** Pieces, dots and the editor's squares are left out: they are as large as the board's squares allow. */
const controls = () => all(":is(button, input, select, textarea, a[href]):not(.piece, .spot, .square)").filter(isOffered);

/** Each word outside the board, with a box for each line that it is on. */
function words() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const found = [];
  while (walker.nextNode()) {
    const [node, element] = [walker.currentNode, walker.currentNode.parentElement];
    if (!isOffered(element) || element.closest("#board, .preview, textarea")) continue;
    for (const { 0: text, index } of node.data.matchAll(/[\p{L}\p{N}]+/gu)) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + text.length);
      found.push({ text, element, boxes: [...range.getClientRects()].filter(hasArea) });
    }
  }
  return found;
}

/** Whether a player can't see all of a box, however they scroll. */
function isCutOff(element, box) {
  // A line's box is taller than its letters.
  const slack = box.height / 5;
  let [across, down] = [true, true];
  for (const outer of lineage(element).filter((outer) => style(outer).overflow !== "visible")) {
    const edges = outer.getBoundingClientRect();
    across &&= !scrollsAcross(outer);
    down &&= !scrollsDown(outer);
    if ((across && !fitsAcross(box, edges)) || (down && !fitsDown(box, edges, slack))) return true;
  }
  return (across && !fitsAcross(box, VIEWPORT)) || (down && !fitsDown(box, VIEWPORT, slack));
}
