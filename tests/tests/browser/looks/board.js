// An upright phone's board is as wide as the height allows, and within a thumb's reach.
const MARGIN = 12;
// More than a row of buttons, which is room that something could have used.
const EMPTY_BAND = 56;

const board = document.querySelector("#board")?.getBoundingClientRect();
const isUpright = screen.height > screen.width;
if (board && isUpright && !isLargeText && !document.querySelector(".dialog, .result")) {
  const filled = [...all("#board, .controls, .stats, .chart"), ...controls()]
    .map((element) => seen(element))
    .concat(words().flatMap(({ element, boxes }) => boxes.map((box) => seen(element, box))))
    .filter(hasArea)
    .sort((a, b) => a.top - b.top);
  let [reached, band] = [screen.insets[0], 0];
  for (const { top, bottom } of filled) [reached, band] = [Math.max(reached, bottom), Math.max(band, top - reached)];
  band = Math.round(Math.max(band, screen.height - screen.insets[2] - reached));

  const margin = Math.max(board.left, screen.width - board.right);
  const isTall = board.height > board.width + SLACK;
  const hasHeight = screen.height >= 2 * screen.width && !isTall && !document.querySelector(".warning");
  if (margin > MARGIN + SLACK && (hasHeight || band > EMPTY_BAND)) {
    faults.push(`the board's margin is ${Math.round(margin)} px, with ${band} px of height empty`);
  }
  if (band > EMPTY_BAND && all(".shell, .message p, .notice p").some(scrollsDown)) {
    faults.push(`some text must be scrolled to, with ${band} px of height empty`);
  }
  // In the editor, the tools have the better claim to the thumb.
  const isHigh = board.top + board.height / 2 < screen.height / 2;
  if (isHigh && !document.querySelector(".tray")) faults.push("the board is mostly in the upper half");
}
