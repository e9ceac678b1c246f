// Shows a surface straight from the runtime's memory, and only the parts of it that changed.
// SDL's own way copies every pixel, and takes long to start.
const canvas = document.getElementById("canvas");
let memory = () => null;

/** `bytes` gives the runtime's memory as a Uint8Array, which is replaced whenever it grows. */
export function readPixelsFrom(bytes) {
  memory = bytes;
}

/** The colour at an address, or null. By it, Python learns whether SDL has to show the picture. */
export const peek = (address) => memory() && [...memory().subarray(address, address + 3)];

/** A canvas gets its memory when it is first drawn on, which can be while the runtime is awaited. */
export function prepareCanvas([width, height]) {
  Object.assign(canvas, { width, height }).getContext("2d", { alpha: false }).putImageData(new ImageData(1, 1), 0, 0);
}

export function present(address, width, height, areas) {
  if (canvas.width !== width || canvas.height !== height) {
    Object.assign(canvas, { width, height }); // which clears it
    areas = [[0, 0, width, height]];
  }
  const context = canvas.getContext("2d", { alpha: false });
  const image = new ImageData(new Uint8ClampedArray(memory().buffer, address, 4 * width * height), width);
  for (const area of areas) context.putImageData(image, 0, 0, ...area);
}
