// Keeps `pieces.js` in step with IndexedDB, which every tab shares.
//
// No tab holds a lock, since one that is frozen would never give it up. A write goes through only
// if the files that it changes are as this tab last saw them.

import * as files from "./pieces.js";

const PIECES = "pieces";
const CATALOGUE = "catalogue";

/** Some versions of Safari never answer. */
const PATIENCE_MS = 10_000;
/** Far slower than any device that still works. */
const BYTES_A_MS = 1000;

/** @type {IDBDatabase | undefined} */
let database;
let hasRetiredOld = false;

/** The next use opens it again. */
export function close() {
  database?.close();
  database = undefined;
}

/** Fetches what other tabs have stored. @param {string} site */
export async function pull(site) {
  database ??= await openFiles(site);
  const store = database.transaction(PIECES).objectStore(PIECES);
  /** @type {files.Catalogue | undefined} */
  const catalogue = await answerOf(store.get(CATALOGUE));
  const lacking = Object.values(catalogue ?? {}).filter((it) => it.length > files.storedLength(it.id));
  const fetches = lacking.map(({ id, length }) => {
    const range = IDBKeyRange.bound([id, files.storedLength(id)], [id, length]);
    return answerOf(store.getAll(range), length);
  });
  const fetched = (await Promise.all(fetches)).flat();
  files.undo();
  files.settle(catalogue ?? {}, fetched);
  if (catalogue) retireOld(site);
  else await takeOverOld(site);
}

/** Stores all of the changes, or none. False if another tab has changed one of their files first. */
export async function push() {
  const { stored, wanted } = files.catalogues;
  const changed = Object.keys({ ...stored, ...wanted }).filter((it) => !isSame(stored[it], wanted[it]));
  if (!changed.length) return true;
  if (!database) throw new Error("The database is closed.");
  const transaction = database.transaction(PIECES, "readwrite", { durability: "strict" });
  const store = transaction.objectStore(PIECES);
  /** @type {files.Catalogue} */
  const catalogue = (await answerOf(store.get(CATALOGUE))) ?? {};
  if (changed.some((name) => !isSame(stored[name], catalogue[name]))) return false;

  const pieces = files.unstored();
  const ids = Object.values(wanted).map(({ id }) => id);
  try {
    for (const name of changed) {
      const [old, entry] = [stored[name], wanted[name]];
      if (old && !ids.includes(old.id)) store.delete(IDBKeyRange.bound([old.id], [old.id, Infinity]));
      if (entry) catalogue[name] = entry;
      else delete catalogue[name];
    }
    for (const piece of pieces) store.put(piece, [piece.id, piece.at]);
    store.put(catalogue, CATALOGUE);
  } catch (cause) {
    transaction.abort();
    throw cause;
  }
  // Without this, the commit would need the worker to outlive the tab by another turn.
  transaction.commit();
  const done = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  await patiently(done, pieces.reduce((sum, { bytes }) => sum + bytes.length, 0));
  files.settle(wanted);
  return true;
}

/** Whether the page itself can reach IndexedDB, when its worker can't. @param {string} site */
export const isWithinReach = (site) =>
  openFiles(site).then(
    (opened) => (opened.close(), true),
    () => false,
  );

/**
 * Version 1 was a database of its own. It is copied, and not upgraded where it is, because a frozen
 * tab that has it open would hold an upgrade up.
 * @param {string} site
 */
async function takeOverOld(site) {
  const old = await open(site, undefined, () => {});
  try {
    if (!old.objectStoreNames.contains(PIECES)) return;
    const store = old.transaction(PIECES).objectStore(PIECES);
    const [keys, pieces] = await Promise.all([answerOf(store.getAllKeys()), answerOf(store.getAll(), 128 << 20)]);
    keys.forEach((key, place) => files.append(/** @type {[string, number]} */ (key)[0], pieces[place]));
  } finally {
    old.close();
  }
  if (!(await push())) await pull(site);
  else if (files.names().length) retireOld(site);
}

/** An older Sidle that is still open then says that it can't save. @param {string} site */
function retireOld(site) {
  if (hasRetiredOld) return;
  hasRetiredOld = true;
  const empty = (/** @type {IDBDatabase} */ old) => [...old.objectStoreNames].forEach((it) => old.deleteObjectStore(it));
  open(site, 2, empty).then((old) => old.close(), () => {});
}

/** @param {string} site */
const openFiles = (site) => open(`${site}#files`, 1, (fresh) => fresh.createObjectStore(PIECES));

/** @type {(name: string, version: number | undefined, upgrade: (database: IDBDatabase) => void) => Promise<IDBDatabase>} */
async function open(name, version, upgrade) {
  const request = indexedDB.open(name, version);
  request.onupgradeneeded = () => upgrade(request.result);
  const opened = await answerOf(request);
  opened.onversionchange = () => opened.close();
  return opened;
}

/** @type {<T>(request: IDBRequest<T>, bytes?: number) => Promise<T>} */
const answerOf = (request, bytes = 0) =>
  patiently(
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    }),
    bytes,
  );

/** @type {<T>(work: Promise<T>, bytes: number) => Promise<T>} */
const patiently = (work, bytes) =>
  new Promise((resolve, reject) => {
    const late = () => reject(new DOMException("No answer came.", "TimeoutError"));
    const timer = setTimeout(late, PATIENCE_MS + bytes / BYTES_A_MS);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });

/** @type {(one: files.Entry | undefined, other: files.Entry | undefined) => boolean} */
const isSame = (one, other) => one?.id === other?.id && one?.length === other?.length;
