// Unpacks .tar.gz files into the runtime's file system, many times faster than Python would.
import { bytesOf } from "./downloads.js";

const BLOCK = 512;
const decoder = new TextDecoder();
const text = (bytes, start, length) => decoder.decode(bytes.subarray(start, start + length)).split("\0")[0];

async function gunzip(bytes) {
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes; // some hosts decompress on the way
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

function* untar(tar) {
  let longPath = null;
  for (let at = 0; tar[at]; ) {
    const size = parseInt(text(tar, at + 124, 12), 8);
    const content = tar.subarray(at + BLOCK, at + BLOCK + size);
    const kind = text(tar, at + 156, 1);
    if (kind === "0") yield [longPath ?? text(tar, at, 100), content];
    longPath = kind === "x" ? decoder.decode(content).match(/ path=(.*)\n/)?.[1] : null;
    at += BLOCK * (1 + Math.ceil(size / BLOCK));
  }
}

/** The `[path, bytes]` of every file in an archive. */
export const unpack = async (bytes) => [...untar(await gunzip(bytes))];

export const filesIn = async (urls) => (await Promise.all(urls.map((url) => bytesOf(url).then(unpack)))).flat();

export function install(fileSystem, root, files) {
  for (const [name, bytes] of files) {
    const path = `${root}/${name}`;
    fileSystem.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    fileSystem.writeFile(path, bytes, { canOwn: true });
  }
}
