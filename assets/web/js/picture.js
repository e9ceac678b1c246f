// Copies only the parts of the picture that changed. SDL's own way copies every pixel.
const OPAQUE = 0xff000000;
const canvas = document.getElementById("canvas");
let memory = () => null;
let scratch = new Int32Array(0);

/** `words` gives the runtime's memory as an Int32Array, which is replaced whenever it grows. */
export function readPixelsFrom(words) {
  memory = words;
}

/** False if the runtime's memory is out of reach, and SDL has to show the picture. */
export function present(address, pitch, areas) {
  const words = memory();
  if (!words) return false;
  const context = canvas.getContext("2d");
  for (const [x, y, width, height] of areas) {
    if (scratch.length < width * height) scratch = new Int32Array(width * height);
    for (let row = 0, to = 0; row < height; row++) {
      let from = (address + (y + row) * pitch) / 4 + x;
      for (const end = to + width; to < end; ) scratch[to++] = words[from++] | OPAQUE;
    }
    const bytes = new Uint8ClampedArray(scratch.buffer, 0, 4 * width * height);
    context.putImageData(new ImageData(bytes, width, height), x, y);
  }
  return true;
}
