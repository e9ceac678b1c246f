// Replays are kept in IndexedDB, which has room. Python cannot wait for it, so the page reads them
// all into memory while the runtime loads. A new replay goes to localStorage first, and is removed
// from there only once IndexedDB has it on disk. Older releases' replays move the same way, so a
// kill at any point leaves each one in either place or in both.
import { PATIENCE_MS, answer, backUp } from "./backup.js";

export const SHELVED = `${SITE.prefix}.shelved`; // set once there are replays that only IndexedDB holds
const START = `${SITE.prefix}.replay.`;
const RETRY_MS = 5000;
const MOVED_AT_ONCE = 50;

const texts = new Map();
const waiting = new Map(); // changes that IndexedDB does not have yet; null deletes
const otherTabs = new BroadcastChannel(`${SITE.prefix}-shelf`);
let database;
let isOpen = false;
let isFailing = false;
let writing = null;
let retry;
let onChange;

export const belongs = (key) => key.startsWith(START);

async function transaction(mode) {
  database ??= answer(
    Object.assign(indexedDB.open(`${SITE.prefix}-replays`), {
      onupgradeneeded: ({ target }) => target.result.createObjectStore("replays"),
    }),
  );
  return (await database).transaction("replays", mode, { durability: "strict" }).objectStore("replays");
}

async function commit(changes) {
  const store = await transaction("readwrite");
  for (const [key, text] of changes) text === null ? store.delete(key) : store.put(text, key);
  await new Promise((oncomplete, onabort) => Object.assign(store.transaction, { oncomplete, onabort }));
}

async function writeWaiting() {
  const wasFailing = isFailing;
  try {
    while (waiting.size) {
      const changes = [...waiting].slice(0, MOVED_AT_ONCE);
      await commit(changes);
      otherTabs.postMessage(changes);
      for (const [key] of changes.filter(([key, text]) => waiting.get(key) === text)) {
        waiting.delete(key);
        if (localStorage.getItem(key) === null) continue;
        localStorage.removeItem(key);
        backUp(key);
      }
    }
    isFailing = false;
  } catch {
    database = null; // closed or full
    isFailing = true;
    retry = setTimeout(write, RETRY_MS);
    if (!wasFailing) onChange(START);
  }
  writing = null;
  try {
    if (!isFailing) localStorage.setItem(SHELVED, 1);
  } catch {
    // It only lets an export say that it is short.
  }
}

function write() {
  clearTimeout(retry);
  if (waiting.size) writing ??= writeWaiting();
}

function change(key, text) {
  text === null ? texts.delete(key) : texts.set(key, text);
  waiting.set(key, text);
  write();
}

/** Takes a replay that an older release, or a kill, has left in localStorage. */
export function takeIn(key) {
  const text = isOpen && belongs(key) ? localStorage.getItem(key) : null;
  if (text !== null) change(key, text);
}

export const shelf = {
  read: (key) => texts.get(key),
  keys: () => [...texts.keys()],
  /** Takes a replay that localStorage has refused, if it can. */
  takes(key, text) {
    if (!isOpen || isFailing || !belongs(key)) return false;
    change(key, text);
    return true;
  },
  delete: (key) => void (isOpen && belongs(key) && change(key, null)),
  /** The fields of Python's `Shelf`. */
  state() {
    const unsaved = [...waiting].filter(([key, text]) => text !== null && localStorage.getItem(key) === null);
    return [isOpen, isOpen || !localStorage.getItem(SHELVED), Boolean(writing), unsaved.length];
  },
};

const patiently = (promise) => Promise.race([promise, new Promise((done) => setTimeout(done, PATIENCE_MS))]);

/** Resolves when nothing is being written. */
export const settled = () => patiently(writing);

async function readAll() {
  const store = await transaction("readonly");
  const [keys, values] = await Promise.all([answer(store.getAllKeys()), answer(store.getAll())]);
  keys.forEach((key, at) => texts.set(key, values[at]));
}

/** It never fails. If IndexedDB answers late, the game starts without it and is told. */
export function openShelf(restored, changed) {
  let isLate = false;
  onChange = changed;
  otherTabs.addEventListener("message", ({ data }) => {
    for (const [key, text] of data) text === null ? texts.delete(key) : texts.set(key, text);
    changed(START);
  });
  const opened = Promise.all([readAll(), restored]).then(() => {
    const keys = Object.keys(localStorage);
    isOpen = true;
    keys.forEach(takeIn);
    if (isLate && texts.size) changed(START);
  });
  return patiently(opened.catch(() => {})).then(() => (isLate = true));
}
