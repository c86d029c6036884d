// Each control, once scrolled to, must be the topmost thing all over its face.
const SHARES = [0, 0.25, 0.5, 0.75, 1];
// Engines round the places of pieces, so at its very edge one may lie under its neighbour.
const EDGE = 4;
const faults = [];

const along = (start, length, share) => start + EDGE + (length - 2 * EDGE) * share;
const name = (element) => {
  const text = element.ariaLabel ?? (element.innerText || element.id || element.getAttribute("class"));
  return `"${String(text).replace(/\s+/g, " ").slice(0, 40)}"`;
};
const controls = [...document.querySelectorAll("button, a[href], summary, select, textarea, input, label.button")]
  .filter((control) => control.checkVisibility({ visibilityProperty: true, opacityProperty: true }))
  .filter((control) => !control.closest("[inert], .unseen"));
const scrolled = [...document.querySelectorAll("*")].map((element) => [element, element.scrollLeft, element.scrollTop]);

for (const control of controls) {
  control.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
  const { x, y, width, height } = control.getBoundingClientRect();
  // A point beyond a round corner, or one that is clipped, has no such control beneath it.
  const tops = SHARES.flatMap((across) => SHARES.map((down) => [along(x, width, across), along(y, height, down)]))
    .map((point) => document.elementsFromPoint(...point))
    .filter((stack) => stack.includes(control))
    .map(([top]) => top);
  const cover = tops.find((top) => !control.contains(top));
  if (cover) faults.push(`${name(cover.closest("button, [class]") ?? cover)} takes taps meant for ${name(control)}`);
  if (tops.length === 0) faults.push(`${name(control)} takes no tap`);
}

for (const [element, left, top] of scrolled) element.scrollTo({ left, top, behavior: "instant" });
return faults;
