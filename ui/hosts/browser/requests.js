// IndexedDB's requests as promises, which end even where the browser never answers.

/** Some versions of Safari never answer. */
const PATIENCE_MS = 10_000;
/** Far slower than any device that still works. */
const BYTES_A_MS = 1000;

/** A database with this one store. @type {(name: string, store: string) => Promise<IDBDatabase>} */
export async function open(name, store) {
  const request = indexedDB.open(name, 1);
  request.onupgradeneeded = () => request.result.createObjectStore(store);
  const database = await answerOf(request);
  database.onversionchange = () => database.close();
  return database;
}

/** @type {<T>(request: IDBRequest<T>, bytes?: number) => Promise<T>} */
export const answerOf = (request, bytes = 0) =>
  patiently(
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    }),
    bytes,
  );

/** @type {<T>(work: Promise<T>, bytes: number) => Promise<T>} */
export const patiently = (work, bytes) =>
  new Promise((resolve, reject) => {
    const late = () => reject(new DOMException("No answer came.", "TimeoutError"));
    const timer = setTimeout(late, PATIENCE_MS + bytes / BYTES_A_MS);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
