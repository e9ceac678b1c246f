// Web Audio: it mixes off the page's thread, so a long frame never crackles.
import { notify } from "./queue.js";

const FADE_SECONDS = 0.03;
const STARTING_MS = 300; // the first key's sound may wait this long for the context
const MOST_PENDING = 100;
const sounds = new Map();
let context = null;
let effects = null; // one gain for all sounds: making a node takes longer than drawing a move
let createdAt = 0;
let wanted = { name: null, volume: 0 };
let music = null; // { name, gain, source }
let pendingResumes = 0;
let complained = false;

function complain(error) {
  if (!complained) notify("no-audio", error?.message ?? "");
  complained = true;
}

/** Decodes before any gesture, so that the first key press already has its sound. */
export async function loadSounds(files) {
  try {
    const decoder = new OfflineAudioContext(1, 1, 48000);
    for (const [name, bytes] of files) sounds.set(name, await decoder.decodeAudioData(bytes.slice().buffer));
  } catch (error) {
    complain(error);
  }
}

function output(volume) {
  const gain = new GainNode(context, { gain: volume });
  gain.connect(context.destination);
  return gain;
}

function start(buffer, gain, loop) {
  const source = new AudioBufferSourceNode(context, { buffer, loop });
  source.connect(gain);
  source.start();
  return source;
}

export function play(name, volume) {
  if (!context || document.hidden || !sounds.has(name) || !(volume > 0)) return;
  // Sounds queued on a stopped context would pile up, and all burst out when it resumes.
  if (context.state !== "running" && performance.now() - createdAt > STARTING_MS) return;
  if (effects?.volume !== volume) {
    effects ??= { gain: output(volume) };
    effects.gain.gain.value = effects.volume = volume;
  }
  start(sounds.get(name), effects.gain, false);
}

export function loop(name, volume) {
  wanted = { name, volume };
  if (!context) return;
  if (music && music.name !== name) {
    music.gain.gain.setTargetAtTime(0, context.currentTime, FADE_SECONDS);
    music.source?.stop(context.currentTime + 8 * FADE_SECONDS);
    music = null;
  }
  if (music) music.gain.gain.setTargetAtTime(volume, context.currentTime, FADE_SECONDS);
  else if (name && volume > 0) fetchMusic((music = { name, gain: output(volume) }));
}

let lastTrack = {}; // decoded music is large, so only one is kept

async function fetchMusic(track) {
  try {
    if (lastTrack.name !== track.name) {
      const response = await fetch(`${SITE.musicUrl}${encodeURIComponent(track.name)}.ogg`);
      lastTrack = { name: track.name, buffer: await context.decodeAudioData(await response.arrayBuffer()) };
    }
    if (music === track) track.source = start(lastTrack.buffer, track.gain, true);
  } catch {
    if (music === track) music = null; // offline, perhaps: the next request tries again
  }
}

// A request that the browser will not grant stays pending for ever, and holds on to memory.
function resume() {
  const hopeless = navigator.userActivation?.isActive === false || pendingResumes >= MOST_PENDING;
  if (pendingResumes && hopeless) return;
  pendingResumes++;
  context.resume().catch(complain).finally(() => pendingResumes--);
}

function wake() {
  if (shell.phase !== "running" || document.hidden) return;
  try {
    if (!context) {
      if (navigator.audioSession) navigator.audioSession.type = "ambient"; // podcasts play on
      context = new AudioContext({ latencyHint: "interactive" });
      createdAt = performance.now();
      loop(wanted.name, wanted.volume);
    }
    if (context.state !== "running") resume();
  } catch (error) {
    complain(error);
  }
}

export const silence = () => void context?.suspend().catch(() => {});

// Before keys.js, which lets no key event pass: host.js imports this module first.
for (const type of ["keydown", "mousedown", "pointerup", "touchend", "gamepadconnected"]) {
  addEventListener(type, wake, true);
}
document.addEventListener("visibilitychange", () => (document.hidden ? silence() : context && wake()));
