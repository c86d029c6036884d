// The player's files in the worker's memory, where `crates/web` reads and changes them at once.
//
// A file's bytes only ever grow, under an id that it keeps when it is renamed. So an append stores
// only what it adds, and another tab fetches only that.

/**
 * @typedef {{id: string, length: number}} Entry
 * @typedef {Record<string, Entry>} Catalogue Each file, by its name.
 * @typedef {{id: string, at: number, bytes: Uint8Array}} Piece
 */

/** What the database is known to have, and what it would have with the changes made since. */
export const catalogues = { stored: /** @type {Catalogue} */ ({}), wanted: /** @type {Catalogue} */ ({}) };

/** In order, by the file's id. @type {Map<string, Piece[]>} */
const contents = new Map();

/** @type {string | undefined} */
let refusal;

/** While there is a reason, nothing can be changed. @param {string | undefined} reason */
export function refuse(reason) {
  refusal = reason;
}

export const whyRefused = () => refusal;

export const names = () => Object.keys(catalogues.wanted);

/** @type {(name: string) => number | undefined} */
export const length = (name) => catalogues.wanted[name]?.length;

/** Fills `buffer` from one piece, and says how far. @type {(name: string, from: number, buffer: Uint8Array) => number} */
export function read(name, from, buffer) {
  const pieces = contents.get(catalogues.wanted[name]?.id ?? "") ?? [];
  const piece = pieces[countBefore(pieces, from + 1) - 1];
  const bytes = piece?.bytes.subarray(from - piece.at, from - piece.at + buffer.length) ?? [];
  buffer.set(bytes);
  return bytes.length;
}

/** @type {(name: string, bytes: Uint8Array) => void} */
export function append(name, bytes) {
  const { id, length } = catalogues.wanted[name] ?? { id: newId(), length: 0 };
  if (bytes.length) add({ id, at: length, bytes: bytes.slice() });
  catalogues.wanted[name] = { id, length: length + bytes.length };
}

/** @type {(from: string, to: string) => void} */
export function rename(from, to) {
  const entry = catalogues.wanted[from];
  remove(from);
  if (entry) catalogues.wanted[to] = entry;
}

/** @param {string} name */
export function remove(name) {
  delete catalogues.wanted[name];
}

/** The pieces that the database lacks. @returns {Piece[]} */
export const unstored = () =>
  Object.values(catalogues.wanted).flatMap(({ id }) => {
    const pieces = contents.get(id) ?? [];
    return pieces.slice(countBefore(pieces, storedLength(id)));
  });

/** @type {(id: string) => number} */
export const storedLength = (id) => Object.values(catalogues.stored).find((it) => it.id === id)?.length ?? 0;

/**
 * The database has this catalogue, with these pieces that were not here.
 * @type {(catalogue: Catalogue, fetched?: Piece[]) => void}
 */
export function settle(catalogue, fetched = []) {
  catalogues.stored = catalogue;
  catalogues.wanted = { ...catalogue };
  for (const [id, pieces] of contents) {
    pieces.length = countBefore(pieces, storedLength(id));
    if (!pieces.length) contents.delete(id);
  }
  fetched.forEach(add);
}

export const undo = () => settle(catalogues.stored);

/** @param {Piece} piece */
function add(piece) {
  const pieces = contents.get(piece.id) ?? [];
  pieces.push(piece);
  contents.set(piece.id, pieces);
}

/** How many begin before this byte. @type {(pieces: Piece[], byte: number) => number} */
function countBefore(pieces, byte) {
  let [low, high] = [0, pieces.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((pieces[middle]?.at ?? byte) < byte) low = middle + 1;
    else high = middle;
  }
  return low;
}

const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");
