// A picture as a file, in each format.

/** @import { Picture } from "./picture.js" */

/** Pixels for each unit, so that a PNG is sharp on a dense screen. */
const DENSITY = 2;

/** @param {Picture} picture */
async function png({ svg, width, height }) {
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  const canvas = new OffscreenCanvas(DENSITY * width, DENSITY * height);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

/** @type {Record<string, (picture: Picture) => Promise<Blob>>} By the end of the file's name. */
export const FORMATS = { png, svg: async ({ svg }) => new Blob([svg], { type: "image/svg+xml" }) };
