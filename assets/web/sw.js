// Keeps one whole deployment for offline use. A new one waits until the game asks for it.
const { version, files, withoutOgg, wheel } = {{deployment}};
const FAMILY = `{{prefix}} ${registration.scope} `; // other games may share this origin
const HASHED = /\/[a-z]+-[0-9a-f]{12}\//;
const absolute = (file) => new URL(file, registration.scope).href;
const INDEX = absolute("index.html");
const NO_OGG = absolute("no-ogg"); // a mark in the cache, for the next deployment to find
{{wheel}}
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

async function keep(names) {
  const cache = await caches.open(FAMILY + version);
  await Promise.all(names.map(absolute).map(async (url) => cache.put(url, await download(url))));
}

// Any failure fails the installation, so the deployment in use stays in use.
async function install() {
  await keep((await caches.match(NO_OGG)) ? [...files, ...withoutOgg] : files);
  if (!wheel) return;
  const index = absolute(wheel.index);
  await keep([await wheelNamedIn(await stored(index), index)]);
}

async function keepWithoutOgg() {
  if (await stored(NO_OGG)) return;
  await keep(withoutOgg);
  await (await caches.open(FAMILY + version)).put(NO_OGG, new Response());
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
addEventListener("message", (event) => event.data === "no-ogg" && event.waitUntil(keepWithoutOgg()));
addEventListener("fetch", (event) => {
  if (event.request.method !== "GET") return;
  const address = event.request.url.split(/[?#]/)[0];
  const url = address === registration.scope ? INDEX : address;
  const offline = stored(url).catch(() => undefined);
  event.respondWith(offline.then((response) => response ?? fetch(event.request)));
});
