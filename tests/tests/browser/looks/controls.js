// Every control can be reached, and lies under no other and no notice.
const offered = controls();
for (const [index, control] of offered.entries()) {
  if (isCutOff(control, control.getBoundingClientRect())) faults.push(`${name(control)} is cut off`);
  for (const other of [...offered.slice(index + 1), ...all("#board:not(.cover)").filter(isOffered)]) {
    if (overlap(seen(control), seen(other))) faults.push(`${name(control)} overlaps ${name(other)}`);
  }
}

for (const notice of all(".notice").filter(isShown)) {
  // Behind a dialog, the board is out of play.
  for (const under of [...all("#board, .dialog").filter(isOffered), ...offered]) {
    if (!notice.contains(under) && overlap(seen(notice), seen(under))) faults.push(`a notice covers ${name(under)}`);
  }
}

for (const field of all("textarea, input:not([type=range])").filter(isOffered)) {
  const { fontSize, paddingLeft, paddingRight } = style(field);
  const ems = (field.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight)) / parseFloat(fontSize);
  if (ems < 5) faults.push(`${name(field)} has room for ${ems.toFixed(1)} em of text`);
  // Any smaller, and iOS zooms in on it.
  if (parseFloat(fontSize) < 16) faults.push(`${name(field)} has text of ${fontSize}`);
}
