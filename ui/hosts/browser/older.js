// Version 1 of the storage, which a tab that still runs an older Sidle may go on writing to.
//
// It is a database of its own, since a frozen tab that has it open would hold up any upgrade. It is
// copied at the first launch, and whatever is played in it later is imported.

import { answerOf, open } from "./requests.js";

const PIECES = "pieces";
/** The summary of what has been taken. An older Sidle passes it over as a file that it doesn't know. */
const TAKEN = "taken";

/** @typedef {Map<string, Uint8Array<ArrayBuffer>[]>} Files Each one's pieces, by its name. */

/** @type {(site: string) => Promise<Files>} */
export const read = (site) =>
  withStore(site, "readonly", async (store) => {
    const [keys, pieces] = await Promise.all([answerOf(store.getAllKeys()), answerOf(store.getAll(), 128 << 20)]);
    /** @type {Files} */
    const files = new Map();
    keys.forEach((key, place) => {
      const [name] = /** @type {[string, number]} */ (key);
      (files.get(name) ?? files.set(name, []).get(name))?.push(pieces[place]);
    });
    return files;
  }).then((files) => files ?? new Map());

/** @type {(site: string, files: Files) => Promise<unknown>} */
export async function noteTaken(site, files) {
  const summary = new TextEncoder().encode(await summarise(files));
  return withStore(site, "readwrite", (store) => answerOf(store.put(summary, [TAKEN, 0])));
}

/**
 * What has been played there since it was last taken, as an export. If nothing has, and no older
 * Sidle is open, the database is emptied, so that it keeps nothing that the player erases.
 * @type {(site: string) => Promise<{file: File, files: Files} | undefined>}
 */
export async function news(site) {
  const isInUse = (await navigator.locks?.query())?.held?.some((lock) => lock.name === site);
  const files = await read(site);
  if (!files.has("state.json")) return undefined;
  if ((await summarise(files)) !== (await textOf(files, TAKEN))) {
    const history = (await textOf(files, "history.jsonl")).trim().replaceAll("\n", ",");
    const save = (await textOf(files, "state.json")).replace(/}\s*$/, "");
    return { file: new File([save, ',"history":[', history, "]}"], "older.json"), files };
  }
  if (!isInUse) await withStore(site, "readwrite", (store) => answerOf(store.clear()));
  return undefined;
}

/** A clock that has merely run on is no play. @param {Files} files */
async function summarise(files) {
  const wins = new Blob(files.get("history.jsonl")).size;
  return wins + (await textOf(files, "state.json")).replaceAll(/"elapsed_ms":\w+/g, "");
}

/** @type {(files: Files, name: string) => Promise<string>} */
const textOf = (files, name) => new Blob(files.get(name)).text();

/** @type {<T>(site: string, mode: IDBTransactionMode, use: (store: IDBObjectStore) => Promise<T>) => Promise<T | undefined>} */
async function withStore(site, mode, use) {
  const isThere = (await indexedDB.databases()).some(({ name }) => name === site);
  if (!isThere) return undefined;
  const database = await open(site, PIECES);
  try {
    return await use(database.transaction(PIECES, mode).objectStore(PIECES));
  } finally {
    database.close();
  }
}
