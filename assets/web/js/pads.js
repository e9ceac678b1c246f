// Gamepads, which browsers offer only by polling.
import { send } from "./queue.js";

const states = new Map();
const rounded = (value) => Math.round(value * 100) / 100; // a resting stick trembles

function connected() {
  try {
    return [...navigator.getGamepads()].filter((pad) => pad?.connected);
  } catch {
    return []; // absent on plain http, refused in some frames
  }
}

export function pollPads(since, now) {
  const pads = connected();
  for (const index of states.keys()) {
    if (pads.some((pad) => pad.index === index)) continue;
    states.delete(index);
    send("pad-lost", now, index);
  }
  for (const pad of pads) {
    const buttons = pad.buttons.map(({ value, pressed }) => rounded(value || Number(pressed)));
    const axes = pad.axes.map(rounded);
    const state = `${buttons} ${axes}`;
    if (states.get(pad.index) === state) continue;
    states.set(pad.index, state);
    const time = pad.timestamp > since && pad.timestamp <= now ? pad.timestamp : now;
    send("pad", time, pad.index, buttons, axes);
  }
}
