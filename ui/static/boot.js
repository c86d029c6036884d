import start from "./sidle.js";

start().catch((cause) => {
  document.body.textContent = `Sidle could not start: ${cause}`;
});
