// The file that a call has left for the player.

/** @type {Record<string, string>} */
const MEDIA_TYPES = { pdf: "application/pdf", svg: "image/svg+xml" };

/** @type {(engine: import("./engine.js").Engine) => File | undefined} */
export function takeFile(engine) {
  const download = engine.takeDownload();
  if (!download) return undefined;
  const { contents, name } = download;
  download.free();
  return new File([contents], name, { type: MEDIA_TYPES[name.split(".").pop()] });
}
