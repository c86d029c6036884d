// Nothing is drawn over the hint's arrow.
const arrows = all("#board .way").filter(isOffered);
if (all("#board .hinted").some(isOffered) && !arrows.length) faults.push("the hint has no arrow");
// Hit testing is the only way to ask what is on top, and it skips what takes no pointer.
const decorations = all("#board :is(.badge, .way, .link, .goal span)");
for (const decoration of decorations) decoration.style.pointerEvents = "auto";
for (const arrow of arrows) {
  const { x, y, width, height } = seen(arrow);
  for (const [across, down] of width && height ? [[0.5, 0.5], [0.2, 0.5], [0.8, 0.5], [0.5, 0.2], [0.5, 0.8]] : []) {
    const top = document.elementsFromPoint(x + width * across, y + height * down)
      // A dot's button is a whole square, and clear but for its middle.
      .find((element) => !element.matches(".spot"));
    if (!arrow.contains(top)) faults.push(`the hint's arrow is under ${top?.closest("[class]")?.getAttribute("class")}`);
  }
}
for (const decoration of decorations) decoration.style.pointerEvents = "";
