// Keeps one whole deployment for offline use. A new one waits until the game asks for it.
const { version, files } = {{deployment}};
const FAMILY = `plumbfall ${registration.scope} `; // other games may share this origin
const HASHED = /\/[a-z]+-[0-9a-f]{12}\//;
const INDEX = new URL("index.html", registration.scope).href;

const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(FAMILY));

async function stored(url) {
  const names = HASHED.test(url) ? await ourCaches() : [FAMILY + version];
  for (const cacheName of names) {
    const response = await caches.match(url, { cacheName, ignoreVary: true });
    if (response) return response;
  }
}

async function download(url) {
  const hashed = HASHED.test(url);
  const response =
    (hashed && (await stored(url))) || (await fetch(url, { cache: hashed ? "default" : "reload" }));
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  if (url !== INDEX) return response;
  // A copy, because some hosts redirect index.html and a navigation refuses such a response.
  const page = await response.text();
  if (!page.includes(version)) throw new Error("index.html is from another deployment");
  return new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

// Any failure fails the installation, so the deployment in use stays in use.
async function install() {
  const cache = await caches.open(FAMILY + version);
  const urls = files.map((file) => new URL(file, registration.scope).href);
  await Promise.all(urls.map(async (url) => cache.put(url, await download(url))));
}

async function activate() {
  await clients.claim();
  // Another tab may be in mid-game on an older deployment, and yet to load its music.
  if ((await clients.matchAll()).length > 1) return;
  const names = await ourCaches();
  const next = registration.installing || registration.waiting;
  const old = names.filter((name) => name !== FAMILY + version);
  if (!next) await Promise.all(old.map((name) => caches.delete(name)));
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("message", (event) => event.data === "take-over" && skipWaiting());
addEventListener("fetch", (event) => {
  if (event.request.method !== "GET") return;
  const address = event.request.url.split(/[?#]/)[0];
  const url = address === registration.scope ? INDEX : address;
  const offline = stored(url).catch(() => undefined);
  event.respondWith(offline.then((response) => response ?? fetch(event.request)));
});
