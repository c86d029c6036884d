// Stores these pieces as version 1 of the storage did; at first, in an origin with nothing else.
const [pieces, isFirst] = arguments;
const site = `sidle:${new URL(".", location.href).pathname}`;
const answerOf = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
return (async () => {
  localStorage.clear();
  sessionStorage.clear();
  for (const { name } of isFirst ? await indexedDB.databases() : []) await answerOf(indexedDB.deleteDatabase(name));
  const opening = indexedDB.open(site, 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("pieces");
  const database = await answerOf(opening);
  const store = database.transaction("pieces", "readwrite").objectStore("pieces");
  await Promise.all(pieces.map(([name, at, text]) => answerOf(store.put(new TextEncoder().encode(text), [name, at]))));
  database.close();
})();
