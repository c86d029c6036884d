// Every word is whole, can be seen, and stays inside its button.
for (const { text, element, boxes } of words()) {
  if (boxes.some((box) => Math.abs(box.top - boxes[0].top) > SLACK)) faults.push(`"${text}" is broken over lines`);
  if (boxes.some((box) => isCutOff(element, box))) faults.push(`${name(element)} is cut off`);
  const button = element.closest("button")?.getBoundingClientRect();
  if (button && !boxes.every((box) => fitsAcross(box, button))) faults.push(`"${text}" spills out of its button`);
}

// One count, called moves. Only the settings and the rules speak of the other.
const isAsked = document.querySelector(".dialog :is(.switch, .prose)");
for (const { text, element } of isAsked ? [] : words()) {
  const isCount = /^cells?$/i.test(text) || (/^slides$/i.test(text) && /\d slides|^Slides$/.test(element.textContent));
  if (isCount) faults.push(`${name(element)} speaks of ${text}`);
}
