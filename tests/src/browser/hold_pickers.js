// A driven browser cancels a file picker at once. Unopened, its input waits for the test's file.
addEventListener("click", (event) => {
  if (event.target.matches("input[type=file]")) event.preventDefault();
}, true);
