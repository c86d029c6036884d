// The player's files in IndexedDB, as pieces under the key `[name, first byte]`.

const PIECES = "pieces";

/** Some versions of Safari never answer a request to open. */
const PATIENCE_MS = 10_000;

/** @type {(name: string) => Promise<IDBDatabase>} */
export function open(name) {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(name, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(PIECES);
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      request.result.onversionchange = () => request.result.close();
      resolve(request.result);
    };
    setTimeout(reject, PATIENCE_MS);
  });
}

/** Each file's pieces in order. @type {(database: IDBDatabase) => Promise<[string, Uint8Array][]>} */
export async function read(database) {
  const store = database.transaction(PIECES).objectStore(PIECES);
  const [keys, pieces] = [store.getAllKeys(), store.getAll()];
  await completion(store.transaction);
  return keys.result.map(([name], index) => [name, pieces.result[index]]);
}

/**
 * All of the changes last, or none.
 * @type {(database: IDBDatabase, changes: {name: string, from: number, piece?: Uint8Array}[]) => Promise<void>}
 */
export async function write(database, changes) {
  const transaction = database.transaction(PIECES, "readwrite", { durability: "strict" });
  try {
    const store = transaction.objectStore(PIECES);
    for (const { name, from, piece } of changes) {
      store.delete(IDBKeyRange.bound([name, from], [name, Infinity]));
      if (piece) store.put(piece, [name, from]);
    }
  } catch (cause) {
    transaction.abort();
    throw cause;
  }
  // Without this, the commit would need the worker to outlive the tab by another turn.
  transaction.commit();
  await completion(transaction);
}

/** @type {(transaction: IDBTransaction) => Promise<void>} */
const completion = (transaction) =>
  new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error);
  });
