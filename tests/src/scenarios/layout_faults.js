const [isPhone] = arguments;
const FINGER = 44;
// Layout works in fractions of a pixel.
const SLACK = 0.5;
const faults = [];

const board = document.querySelector("#board");
if (!board && !document.querySelector(".hub")) faults.push("there is no board");
if (board) {
  const box = board.getBoundingClientRect();
  const fitsIn = (outer) => box.left >= outer.left - SLACK && box.right <= outer.right + SLACK
    && box.top >= outer.top - SLACK && box.bottom <= outer.bottom + SLACK;
  if (!fitsIn(new DOMRect(0, 0, innerWidth, innerHeight))) faults.push("the board leaves the window");
  const least = Math.min(innerWidth, innerHeight) / (document.querySelector(".result") ? 3 : 2);
  if (box.width < least) faults.push(`the board is ${box.width} px wide`);

  for (let outer = board.parentElement; outer; outer = outer.parentElement) {
    const { overflowX, overflowY } = getComputedStyle(outer);
    const name = `${outer.localName}.${outer.className}`;
    const isRoot = outer === document.documentElement;
    const scrolls = (overflow) => /auto|scroll/.test(overflow) || (isRoot && overflow === "visible");
    if (scrolls(overflowX) && outer.scrollWidth > outer.clientWidth) faults.push(`${name} scrolls sideways`);
    if (scrolls(overflowY) && outer.scrollHeight > outer.clientHeight) {
      faults.push(`${name} scrolls by ${outer.scrollHeight - outer.clientHeight} px`);
    }
    if (overflowY !== "visible" && !fitsIn(outer.getBoundingClientRect())) faults.push(`${name} cuts the board`);
  }
}

// Pieces, dots and the editor's squares are as large as the board's squares allow.
const controls = document.querySelectorAll(":is(button, input, textarea, a[href]):not(.piece, .spot, .square)");
for (const control of isPhone ? controls : []) {
  const { width, height } = control.getBoundingClientRect();
  const isOffered = control.getClientRects().length > 0 && !control.closest("[inert]");
  if (isOffered && Math.min(width, height) < FINGER - SLACK) {
    const name = control.ariaLabel ?? (control.innerText || control.id);
    faults.push(`"${name}" is ${Math.round(width)}x${Math.round(height)} px`);
  }
}
return faults;
