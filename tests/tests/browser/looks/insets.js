// Nothing lies under the system's own bands, unless scrolling brings it out.
const [top, right, bottom, left] = screen.insets;
const safe = new DOMRect(left, top, screen.width - left - right, screen.height - top - bottom);

const things = [...all("#board"), ...controls()].map((element) => [element, seen(element)])
  .concat(words().flatMap(({ element, boxes }) => boxes.map((box) => [element, seen(element, box)])));
for (const [element, box] of things.filter(([, box]) => hasArea(box))) {
  const scroller = lineage(element).find(scrollsDown);
  const rises = scroller && scroller.scrollTop + scroller.clientHeight < scroller.scrollHeight - SLACK;
  const sinks = scroller?.scrollTop > 0;
  if (!fitsAcross(box, safe) || (box.top < safe.top - SLACK && !sinks) || (box.bottom > safe.bottom + SLACK && !rises)) {
    faults.push(`${name(element)} is under an inset`);
  }
}
