// The file that a call reads and the one that it writes, neither of which is ever held whole.

/** @type {Record<string, string>} */
const MEDIA_TYPES = {
  csv: "text/csv",
  json: "application/json",
  pdf: "application/pdf",
  svg: "image/svg+xml",
};

/** @type {Blob | undefined} */
let upload;
/** @type {{name: string, parts: Blob[]} | undefined} */
let download;

/** @param {Blob} [file] What the coming call may read. */
export function begin(file) {
  [upload, download] = [file, undefined];
}

export const uploadLength = () => upload?.size;

/** Fills `buffer`, and says how far. @type {(from: number, buffer: Uint8Array) => number} */
export function readUpload(from, buffer) {
  const part = upload?.slice(from, from + buffer.length) ?? new Blob();
  buffer.set(new Uint8Array(new FileReaderSync().readAsArrayBuffer(part)));
  return part.size;
}

/** @type {(name: string, bytes: Uint8Array) => void} */
export function addToDownload(name, bytes) {
  (download ??= { name, parts: [] }).parts.push(new Blob([bytes.slice()]));
}

/** The file that the last call left for the player. @returns {File | undefined} */
export function takeDownload() {
  if (!download) return undefined;
  const { name, parts } = download;
  begin();
  return new File(parts, name, { type: MEDIA_TYPES[name.split(".").pop() ?? ""] ?? "" });
}
