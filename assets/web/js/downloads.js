// Fetches every large file, with one progress bar, and lends them to the runtime's loader.
const DOWNLOAD_SHARE = 0.85; // of the bar; the rest is Python starting
const NEARLY = 0.95; // of a file; the next is asked for then, so that the line is never idle

const absolute = (url) => new URL(url, location.href).href.split("#")[0];
const total = SITE.downloads.reduce((sum, { size }) => sum + size, SITE.wheel?.size ?? 0);
const networkFetch = window.fetch.bind(window);
const never = new Promise(() => {});
const responses = new Map();
let received = 0;

async function count(body, { size, exact }, onNearlyDone) {
  const reader = body.getReader();
  let length = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    received += Math.min(part.value.length, Math.max(0, size - length));
    length += part.value.length;
    if (length >= NEARLY * size) onNearlyDone();
    if (shell.phase === "loading") shell.progress((DOWNLOAD_SHARE * received) / total, "downloading");
  }
  if (exact && length < size) throw new Error("cut short");
}

async function open(url) {
  const response = await networkFetch(url);
  if (!response.ok) throw new Error(`status ${response.status}`);
  const mislabelled = url.endsWith(".wasm") && response.headers.get("Content-Type") !== "application/wasm";
  return mislabelled ? new Response(response.body, { headers: { "Content-Type": "application/wasm" } }) : response;
}

function download(file, turn = Promise.resolve(), onNearlyDone = () => {}) {
  const url = absolute(file.url);
  const opened = turn.then(() => open(url));
  const complete = opened.then((response) => count(response.clone().body, file, onNearlyDone)).catch(() => {
    shell.interrupted(url);
    return never;
  });
  // WebAssembly compiles as it arrives. The rest waits, so that nobody reads half a file.
  responses.set(url, url.endsWith(".wasm") ? opened.catch(() => never) : complete.then(() => opened));
  return complete;
}

async function downloadWheel({ index, size }) {
  const response = await responses.get(absolute(index));
  return download({ url: await wheelNamedIn(response.clone(), absolute(index)), size });
}

export const [SAMPLES, ART] = ["menu-samples", "menu-art"].map((name) => SITE.packs[name]?.url);

const isKept = performance.getEntriesByType("navigation")[0]?.workerStart > 0; // by the service worker

// Each part has the line to itself, and starts while the next downloads: the interpreter, pygame,
// the game's code, and its art. pygbag's loader takes everything at once.
function turnOf({ url }) {
  if (isKept || !SITE.interpreter || SITE.interpreter.includes(url)) return 0;
  if (url === SAMPLES || !SITE.archives.includes(url)) return 1;
  return url === ART ? 3 : 2;
}

const completions = [];
let before = Promise.resolve();
for (const turn of [0, 1, 2, 3]) {
  const nearly = (file) => new Promise((done) => completions.push(download(file, before, done).then(done)));
  before = Promise.all([before, ...SITE.downloads.filter((file) => turnOf(file) === turn).map(nearly)]);
}

export const downloaded = Promise.all([...completions, SITE.wheel && downloadWheel(SITE.wheel)]).then(() => {
  shell.progress(DOWNLOAD_SHARE, "starting");
});

// Neither loader takes bytes or reports a failed download, so both are answered from here.
window.fetch = (resource, options) => {
  const url = absolute(resource.url ?? resource);
  const response = responses.get(url);
  responses.delete(url);
  return response ?? networkFetch(resource, options);
};

export const bytesOf = async (url, options) => new Uint8Array(await (await fetch(url, options)).arrayBuffer());
