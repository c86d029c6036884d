// Notes what the page throws, and when a button was last clicked.
window.pageErrors = [];
addEventListener("error", (event) => pageErrors.push(event.message));
addEventListener("unhandledrejection", (event) => pageErrors.push(String(event.reason)));
addEventListener("click", (event) => {
  if (!event.target.closest("#board")) window.buttonClickedMs = performance.now();
}, true);
