// For both hosts: a PNG of a picture, since chat apps don't show SVG.

const SCALE = 1.5;

/**
 * Nothing if it can't be made. The backend then answers the call, with the SVG or the reason.
 * @param {string} json A call to share a picture.
 * @param {(json: string) => Promise<string>} call
 * @returns {Promise<Blob | null>}
 */
export async function drawPng(json, call) {
  try {
    const { Ok: svg } = JSON.parse(await call(JSON.stringify({ ...JSON.parse(json), name: "draw_picture" })));
    if (!svg) return null;
    const image = new Image();
    image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
    await image.decode();
    const canvas = document.createElement("canvas");
    canvas.width = image.naturalWidth * SCALE;
    canvas.height = image.naturalHeight * SCALE;
    canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
    return await new Promise((resolve) => canvas.toBlob(resolve, "image/png"));
  } catch {
    return null;
  }
}
