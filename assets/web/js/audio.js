// Web Audio: it mixes off the page's thread, so a long frame never crackles.
import { decodeSounds } from "./decoding.js";
import { playMusicOn, retryMusic } from "./music.js";
import { notify } from "./queue.js";

const STARTING_MS = 300; // the first key's sound may wait this long for the context
const MOST_PENDING = 100;
const STUCK_MS = 1000; // doubled for each new context that does not run either
const LONGEST_STUCK_MS = 16000;
const RETRY_MS = 5000;
const MOST_OUTPUTS = 64;
const outputs = new Map(); // by volume and pan: making a node takes longer than drawing a move
let sounds = new Map();
let context = null;
let createdAt = 0;
let pendingResumes = 0;
let complained = false;
let clock = null; // the context's time, when it was first seen at that, and how long it may stay there
let retry = null; // of the spare sounds: { at, files }

function complain(error) {
  if (!complained) notify("no-audio", error?.message ?? "");
  complained = true;
}

/** Decodes before any gesture, so that the first key press already has its sound. */
export async function loadSounds(files) {
  try {
    sounds = await decodeSounds(files);
  } catch {
    retry = { at: performance.now() + RETRY_MS, files }; // offline, perhaps: a later gesture tries again
  }
}

function retryDownloads() {
  retryMusic();
  if (!(performance.now() > retry?.at)) return;
  loadSounds(retry.files);
  retry = null;
}

/** The nearer side keeps its volume, so that panning never clips. */
function makeOutput(volume, pan) {
  if (!pan) {
    const centre = new GainNode(context, { gain: volume });
    centre.connect(context.destination);
    return centre;
  }
  const nearer = Math.cos(((1 - Math.abs(pan)) * Math.PI) / 4); // what the panner leaves of it
  const mono = new GainNode(context, { gain: volume / nearer, channelCount: 1, channelCountMode: "explicit" });
  mono.connect(new StereoPannerNode(context, { pan })).connect(context.destination);
  return mono;
}

function outputFor(volume, pan) {
  const key = `${volume} ${pan}`;
  if (!outputs.has(key)) {
    if (outputs.size >= MOST_OUTPUTS) outputs.clear(); // each goes when its sounds have ended
    outputs.set(key, makeOutput(volume, pan));
  }
  return outputs.get(key);
}

export function play(name, volume, pan) {
  if (!context || document.hidden || !sounds.has(name) || !(volume > 0)) return;
  // Sounds queued on a stopped context would pile up, and all burst out when it resumes.
  const starting = context.state === "suspended" && performance.now() - createdAt <= STARTING_MS;
  if (context.state !== "running" && !starting) return;
  const source = new AudioBufferSourceNode(context, { buffer: sounds.get(name) });
  source.connect(outputFor(volume, pan));
  source.start();
}

// A request that the browser will not grant stays pending for ever, and holds on to memory.
function resume() {
  const hopeless = navigator.userActivation?.isActive === false || pendingResumes >= MOST_PENDING;
  if (pendingResumes && hopeless) return;
  pendingResumes++;
  // A phone refuses during a call. That passes, so it is no news for the player.
  context.resume().catch(() => {}).finally(() => pendingResumes--);
}

function open(patience) {
  context?.close().catch(() => {});
  context = null;
  outputs.clear();
  playMusicOn(null);
  if (navigator.audioSession) navigator.audioSession.type = "ambient"; // podcasts play on
  context = new AudioContext({ latencyHint: "interactive" });
  createdAt = performance.now();
  clock = { time: context.currentTime, since: createdAt, patience };
  // The end of a call can leave it suspended.
  context.addEventListener("statechange", () => context?.state === "suspended" && wake());
  playMusicOn(context);
}

// After a call, iOS can leave a context interrupted for good, or "running" with its clock stopped.
function isStuck() {
  const now = performance.now();
  if (context.currentTime !== clock.time) clock = { time: context.currentTime, since: now, patience: STUCK_MS };
  return now - clock.since > clock.patience;
}

function wake(inGesture = false) {
  if (shell.phase !== "running" || document.hidden) return;
  try {
    if (!context) open(STUCK_MS);
    else if (isStuck() && inGesture) open(Math.min(2 * clock.patience, LONGEST_STUCK_MS));
    if (context.state !== "running") resume();
    retryDownloads();
  } catch (error) {
    complain(error);
  }
}

export const silence = () => void context?.suspend().catch(() => {});

// Before keys.js, which lets no key event pass: host.js imports this module first.
for (const type of ["keydown", "mousedown", "pointerup", "touchend", "gamepadconnected"]) {
  addEventListener(type, () => wake(true), true);
}
addEventListener("focus", () => context && wake());
document.addEventListener("visibilitychange", () => (document.hidden ? silence() : context && wake()));
