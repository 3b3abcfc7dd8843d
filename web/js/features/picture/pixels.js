/** Turning a picture file into pixels, within the limits. */

import { say } from "../../messages.js";
import { checkReadBack } from "./canvas-check.js";

const [MAX_MEGABYTES, MAX_MEGAPIXELS] = [25, 40];
/** A larger picture is scaled down: phones refuse very large canvases, and Python's memory never shrinks. */
const READ_PIXELS = 4_200_000;

const damaged = () => new Error(say("That file is damaged, or is not a picture that this browser can open."));
/** @param {number} width @param {number} height */
const newCanvas = (width, height) => Object.assign(document.createElement("canvas"), { width, height });

/** @param {Blob} file @returns {Promise<{canvas: HTMLCanvasElement, data: Uint8Array}>} */
export async function decode(file) {
  if (file.size > MAX_MEGABYTES * 1e6)
    throw new Error(say("The picture is over {limit} MB, the limit.", { limit: MAX_MEGABYTES }));
  const { naturalWidth: width, naturalHeight: height } = await measure(file);
  if (width * height > MAX_MEGAPIXELS * 1e6) {
    throw new Error(
      say("The picture has {width} x {height} pixels; the limit is {limit} megapixels.", {
        width,
        height,
        limit: MAX_MEGAPIXELS,
      }),
    );
  }
  const bitmap = await createImageBitmap(file).catch(() => Promise.reject(damaged()));
  try {
    return paint(bitmap);
  } finally {
    bitmap.close();
  }
}

/** An image element learns the size from the file's header, without unpacking it. @param {Blob} file */
async function measure(file) {
  const src = URL.createObjectURL(file);
  const image = new Image();
  try {
    await new Promise((onload, fail) =>
      Object.assign(image, { onload, onerror: () => fail(damaged()), src }),
    );
    return image;
  } finally {
    URL.revokeObjectURL(src);
  }
}

/** @param {ImageBitmap} bitmap */
function paint(bitmap) {
  const scale = Math.min(1, Math.sqrt(READ_PIXELS / (bitmap.width * bitmap.height)));
  const [width, height] = [Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale)];
  const canvas = newCanvas(width, height);
  const context = canvas.getContext("2d", { alpha: false, willReadFrequently: true });
  if (!context) throw new Error(say("The picture is too large for this browser."));
  checkReadBack(context);
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, 0, 0, width, height);
  return { canvas, data: new Uint8Array(context.getImageData(0, 0, width, height).data.buffer) };
}

/**
 * Copy a part of a picture, as it is once `transform` has straightened it.
 * @param {HTMLCanvasElement} canvas @param {number[]} box Left, top, right and bottom. @param {number[]} [transform]
 */
export function cutOut(canvas, [left, top, right, bottom], [a, b, c, d, e, f] = [1, 0, 0, 1, 0, 0]) {
  const part = newCanvas(right - left, bottom - top);
  const context = part.getContext("2d");
  context?.setTransform(a, b, c, d, e - left, f - top);
  context?.drawImage(canvas, 0, 0);
  return part;
}
