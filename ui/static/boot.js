// Asked for first, so that it arrives while the scripts are loading.
const wasm = fetch(new URL("sidle_bg.wasm", import.meta.url));

Promise.all([wasm, import("./sidle.js")])
  .then(([response, { default: start }]) => start({ module_or_path: response }))
  .catch((cause) => {
    document.body.textContent = `Sidle could not start: ${cause}`;
  });
