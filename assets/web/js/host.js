// `window.host`: all that Python sees of the page. Only ASCII JSON crosses, in both directions,
// because pygbag garbles other text and the two runtimes convert other values differently.
import { loadSounds, play, silence } from "./audio.js";
import { perform, setControls } from "./controls.js";
import { editText } from "./field.js";
import { afterTravel, clearLink, keepHistory, linkOfEntry } from "./history.js";
import { claimKeys, readLayout, releaseKeys } from "./keys.js";
import { fetchLate, isDownloadCut, retryDownloads } from "./late.js";
import { expect, mix } from "./music.js";
import { fetchPack, fetchTheRest, hasPack, hasTheGame } from "./packs.js";
import { pollPads } from "./pads.js";
import { peek, present } from "./picture.js";
import { cancelPointers } from "./pointers.js";
import { drain, send } from "./queue.js";
import { pollFiles } from "./requests.js";
import { roomCalls } from "./rooms.js";
import { announce, measure, nudge, pollSize, setCaptions } from "./screen.js";
import { mayExpire, pollStorage, storage } from "./storage.js";
import { restart, watchForUpdates } from "./updates.js";

const SOUND = /\/sounds\/(.+)\.ogg$/;
const matches = (query) => matchMedia(query).matches;
let soundFiles = [];
let lastPoll = 0;
let attended = true;
let watching = false;

const calls = {
  ...storage,
  ...roomCalls,
  start() {
    if (linkOfEntry(shell.link)) send("link", linkOfEntry(shell.link));
    const traits = {
      languages: navigator.languages,
      reduced_motion: matches("(prefers-reduced-motion: reduce)"),
      touch_first: matches("(pointer: coarse)"),
      can_share: Boolean(navigator.share),
      can_vibrate: Boolean(navigator.vibrate) && navigator.maxTouchPoints > 0,
      storage_may_expire: mayExpire(),
      link_base: location.origin + location.pathname,
    };
    return [measure(), traits, performance.now()];
  },
  /** Answers `[now, events]`, once a frame. */
  poll() {
    const now = performance.now();
    pollSize();
    if (hasTheGame()) pollStorage(); // the menu alone cannot read another tab's games
    pollFiles();
    pollPads(lastPoll, now);
    lastPoll = now;
    return [now, drain()];
  },
  /** Each crossing is dear, so Python sends calls together. The last one's answer is kept. */
  several: (...batch) => batch.map(([name, given]) => calls[name](...given)).at(-1),
  ready() {
    shell.ready();
    if (window !== top) window.focus();
    fetchPack("first-game").then(() => fetchPack("effects")).then((files) => loadSounds([...soundFiles, ...soundsIn(files)]));
  },
  fail(message, report) {
    if (shell.phase === "running") keepHistory(false, ""); // a reload must not crash again
    // The game's messages are in English. In another language, the page's own words come first.
    if (!message || document.documentElement.lang.startsWith("en")) shell.fail(message, report);
    else shell.fail(null, `${message}\n${report}`);
    silence();
  },
  status: (status) => void Object.assign(shell.status, status),
  language: (tag) => shell.setLanguage(tag),
  restart: () => afterTravel(restart),
  vibrate: (milliseconds) => void (navigator.userActivation?.hasBeenActive && navigator.vibrate?.(milliseconds)),
  editText(rect, text, label) {
    if (rect) releaseKeys(performance.now());
    editText(rect, text, label);
  },
  announce, claimKeys, clearLink, expect, fetchLate, hasPack, isDownloadCut, keepHistory, mix, nudge, peek, perform,
  play, present, retryDownloads, setCaptions, setControls,
};

const escape = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
const toAscii = (value) => JSON.stringify(value).replace(/[\u007f-\uffff]/g, escape);

/** Answers `[result]`, or `[null, cause]`. It never throws. */
window.host.call = (name, json) => {
  try {
    return toAscii([calls[name](...JSON.parse(json)) ?? null]);
  } catch (error) {
    return toAscii([null, `${error.name}: ${error.message}`]);
  }
};

function attend(isPresent, time) {
  if (isPresent) readLayout();
  else {
    releaseKeys(time);
    cancelPointers(time);
  }
  if (isPresent !== attended) send("attention", time, isPresent);
  attended = isPresent;
}

// A hidden page gets no more animation frames and may never come back, so the game saves now.
function leave(event) {
  attended = true; // say it again, even after a blur
  attend(false, event.timeStamp);
  if (shell.phase === "running") window.host.frameNow?.();
}

addEventListener("blur", (event) => attend(false, event.timeStamp));
addEventListener("focus", (event) => attend(true, event.timeStamp));
addEventListener("pagehide", leave);
addEventListener("pageshow", (event) => event.persisted && attend(true, event.timeStamp));
document.addEventListener("visibilitychange", (event) => {
  if (document.hidden) leave(event);
  else attend(true, event.timeStamp);
});

shell.restart = restart;
// After a failure too: the cure for a broken deployment is the next one.
shell.onSettled = () => {
  // The worker fetches the whole site, and should not hold up what the player is waiting for.
  if (!watching) (shell.phase === "running" ? fetchTheRest() : Promise.resolve()).then(watchForUpdates);
  watching = true;
};

const soundsIn = (files) =>
  files.filter(([path]) => SOUND.test(path)).map(([path, bytes]) => [path.match(SOUND)[1], bytes]);

/** Takes any sound effects from the files that came before the first screen. */
export function keepSounds(files) {
  soundFiles = soundsIn(files);
}
