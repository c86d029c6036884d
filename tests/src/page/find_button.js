// The enabled control with this name, or else the names of all that could be pressed.
const [name] = arguments;
const scope = document.querySelector("[role=dialog]") ?? document;
const controls = [...scope.querySelectorAll("button, a[href], summary, label, [role=button]")]
  .filter((control) => control.getClientRects().length > 0)
  .filter((control) => !control.closest(":disabled, [aria-disabled=true], [inert]"));
// A card's picture may have numbers in it.
const wordsOf = (control) => (control.querySelector(".caption") ?? control).innerText;
const namesOf = (control) => [wordsOf(control), control.getAttribute("aria-label")]
  .filter(Boolean)
  .map((text) => text.replace(/\s+/g, " ").trim());
const named = (matches) => controls.find((control) => namesOf(control).some(matches));
return named((text) => text === name)
  // A button's text may end in its shortcut or a description.
  ?? named((text) => text.startsWith(`${name} `))
  ?? controls.flatMap(namesOf);
