// For both hosts: the player's photo, scaled down for keeping, and handed to the styles.

const MOST_BYTES = 50e6;
const MOST_PIXELS = 100e6;
const LONGEST_SIDE = 1200;

/** Loading reads only the size, upright. The pixels wait until they are drawn. @param {string} address */
function load(address) {
  return new Promise((resolve, reject) => {
    const image = new Image();
    image.onload = () => resolve(image);
    image.onerror = reject;
    image.src = address;
  });
}

/**
 * @param {File} file
 * @returns {Promise<Uint8Array | "bytes" | "pixels" | "no image">} A JPEG, or why there is none.
 */
export async function shrink(file) {
  if (file.size > MOST_BYTES) return "bytes";
  const address = URL.createObjectURL(file);
  try {
    const image = await load(address);
    const { naturalWidth: width, naturalHeight: height } = image;
    if (width * height > MOST_PIXELS) return "pixels";
    const scale = Math.min(1, LONGEST_SIDE / Math.max(width, height));
    const canvas = document.createElement("canvas");
    [canvas.width, canvas.height] = [width, height].map((side) => Math.ceil(side * scale));
    const pen = canvas.getContext("2d");
    // A JPEG would show black where the picture is clear.
    pen.fillStyle = "white";
    pen.fillRect(0, 0, canvas.width, canvas.height);
    pen.imageSmoothingQuality = "high";
    pen.drawImage(image, 0, 0, canvas.width, canvas.height);
    const jpeg = await new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", 0.85));
    return new Uint8Array(await jpeg.arrayBuffer());
  } catch {
    return "no image";
  } finally {
    URL.revokeObjectURL(address);
  }
}

let shown = "";

/** @param {Uint8Array} jpeg Empty if there is none. */
export async function show(jpeg) {
  URL.revokeObjectURL(shown);
  const address = (shown = URL.createObjectURL(new Blob([jpeg], { type: "image/jpeg" })));
  const image = await load(address).catch(() => {});
  if (address !== shown) return;
  const { style } = document.documentElement;
  style.setProperty("--photo", image ? `url("${address}")` : "none");
  style.setProperty("--photo-aspect", image ? image.naturalWidth / image.naturalHeight : 1);
}
