// Downloads after the first screen. They reach Python through the runtime's file system, where a
// copy takes a small part of the time that text across the bridge would.
import { install } from "./archive.js";
import { send } from "./queue.js";

const FOLDER = "/tmp/plumbfall-late";
const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 60000;
const failing = new Map(); // by address, the status of the last answer, if there was one
let fileSystem;
let gameFolder;

/** `files` gives the runtime's file system, once it has one. The archive is in its `folder`. */
export function deliverLateAssetsTo(files, folder) {
  fileSystem = files;
  gameFolder = folder;
}

export const installInGame = (files) => install(fileSystem(), gameFolder, files);

const pausing = new Set();
const pause = (milliseconds) =>
  new Promise((done) => {
    pausing.add(done);
    setTimeout(() => pausing.delete(done) && done(), milliseconds);
  });

function endPauses() {
  for (const done of pausing) done();
  pausing.clear();
}

addEventListener("online", endPauses);

/** It never gives up. `check` gives null, or throws, for half a file or a host's page of apology. */
export async function download(url, check) {
  for (let wait = FIRST_RETRY_MS, cache = "default"; ; wait = Math.min(2 * wait, LONGEST_RETRY_MS)) {
    const response = await fetch(url, { cache }).catch(() => null);
    const whole = await response?.arrayBuffer().then((buffer) => check(new Uint8Array(buffer))).catch(() => null);
    failing.delete(url);
    if (whole) return whole;
    failing.set(url, response?.status);
    cache = "reload";
    await pause(wait);
  }
}

export const isDownloadCut = () => failing.size > 0;

/** A file that is gone has given way to a new deployment, and only a whole one can be played. */
export function retryDownloads() {
  if ([...failing.values()].includes(404)) shell.restart();
  failing.clear();
  endPauses();
}

/** Python asks once for each, and not before its first screen. */
export function fetchLate(name) {
  if (!Object.hasOwn(SITE.late.sizes, name)) return;
  const url = SITE.late.url + name.split("/").map(encodeURIComponent).join("/");
  download(url, (bytes) => (bytes.length === SITE.late.sizes[name] ? bytes : null)).then((bytes) => {
    install(fileSystem(), FOLDER, [[name, bytes]]);
    send("late", name, `${FOLDER}/${name}`);
  });
}
