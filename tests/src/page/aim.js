// Scrolls to an element, and gives the point at which to tap it or else what covers that point.
const [element] = arguments;
const middle = () => {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
};
const top = () => document.elementFromPoint(...middle());
if (!element.contains(top())) element.scrollIntoView({ block: "center", behavior: "instant" });
return element.contains(top())
  ? { Ok: middle() }
  : { Err: `it is under ${top()?.outerHTML.slice(0, 120) ?? "the screen's edge"}` };
