// Files in and out.

/** Long enough for a browser that asks the player before it reads the download. */
const DOWNLOAD_MS = 5 * 60 * 1000;

/** @returns {Promise<File | undefined>} Nothing if the player backed out. */
export function pickFile() {
  const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  // Safari forgets an input that is not in the document.
  document.documentElement.append(input);
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => {
      resolve(input.files?.[0]);
      input.remove();
    };
    input.click();
  });
}

/** @param {File} file */
export function download(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/**
 * Through the share sheet, or as a download where there is none or it is refused. In an app on the
 * Home Screen of iOS a download can trap the player, so a tap that has expired is "Late" there.
 * @type {(file: File) => Promise<"Shared" | "Saved" | "Declined" | "Late">}
 */
export async function share(file) {
  const delivery = await offer({ files: [file] }, navigator.standalone);
  if (!delivery) download(file);
  return delivery ?? "Saved";
}

/**
 * Nothing, where there is no share sheet or it is refused.
 * @type {(data: ShareData, mayBeLate?: boolean) => Promise<"Shared" | "Declined" | "Late" | undefined>}
 */
export async function offer(data, mayBeLate = false) {
  if (!navigator.canShare?.(data)) return;
  try {
    await navigator.share(data);
    return "Shared";
  } catch (cause) {
    // The second is for another tap while the sheet is still open.
    if (["AbortError", "InvalidStateError"].includes(cause?.name)) return "Declined";
    if (mayBeLate && cause?.name === "NotAllowedError") return "Late";
  }
}
