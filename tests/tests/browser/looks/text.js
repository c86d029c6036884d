// Every word is whole, can be seen, and stays inside its button.
for (const { text, element, boxes } of words()) {
  if (boxes.some((box) => Math.abs(box.top - boxes[0].top) > SLACK)) faults.push(`"${text}" is broken over lines`);
  if (boxes.some((box) => isCutOff(element, box))) faults.push(`${name(element)} is cut off`);
  const button = element.closest("button")?.getBoundingClientRect();
  if (button && !boxes.every((box) => fitsAcross(box, button))) faults.push(`"${text}" spills out of its button`);
}

// One count, called moves. Only the settings and the rules speak of the other.
const isAsked = document.querySelector(".dialog :is(.switch, .prose)");
const [cellCounts, [twoSlides, slidesLabel]] = arguments[1];
const cellWords = cellCounts.map((count) => count.replace(/\d/, "").trim().toLowerCase());
for (const { text, element } of isAsked ? [] : words()) {
  const line = element.textContent.replace(/\d+/g, "2");
  const isCount = cellWords.includes(text.toLowerCase()) || line.includes(twoSlides) || line === slidesLabel;
  if (isCount) faults.push(`${name(element)} speaks of the other count`);
}
