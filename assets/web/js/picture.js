// Shows a surface straight from the runtime's memory, and only the parts of it that changed.
// SDL's own way copies every pixel, and takes long to start.
const OPAQUE = 0xff000000;
const canvas = document.getElementById("canvas");
let memory = () => null;

/** `words` gives the runtime's memory as an Int32Array, which is replaced whenever it grows. */
export function readPixelsFrom(words) {
  memory = words;
}

/** The pixel at an address, or null. By it, Python learns whether SDL has to show the picture. */
export const peek = (address) => memory()?.[address / 4] ?? null;

export function present(address, width, height, areas) {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const words = memory();
  const image = new ImageData(new Uint8ClampedArray(words.buffer, address, 4 * width * height), width);
  for (const [x, y, across, down] of areas) {
    makeOpaque(words, address / 4 + y * width + x, width, across, down);
    canvas.getContext("2d").putImageData(image, 0, 0, x, y, across, down);
  }
}

// SDL leaves anything in a pixel's fourth byte, which a canvas takes for its alpha.
function makeOpaque(words, first, width, across, down) {
  for (let row = first, last = first + down * width; row < last; row += width) {
    for (let at = row, end = row + across; at < end; at++) words[at] |= OPAQUE;
  }
}
