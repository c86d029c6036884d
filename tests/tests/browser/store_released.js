// Leaves this origin's storage as version 1 of it had these pieces.
const [pieces] = arguments;
const site = `sidle:${new URL(".", location.href).pathname}`;
const answerOf = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
return (async () => {
  localStorage.clear();
  sessionStorage.clear();
  for (const { name } of await indexedDB.databases()) await answerOf(indexedDB.deleteDatabase(name));
  const opening = indexedDB.open(site, 1);
  opening.onupgradeneeded = () => {
    const store = opening.result.createObjectStore("pieces");
    for (const [name, at, text] of pieces) store.put(new TextEncoder().encode(text), [name, at]);
  };
  (await answerOf(opening)).close();
})();
