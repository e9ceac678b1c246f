// Fingers, pens, the mouse and its wheel.
import { closeField, field } from "./field.js";
import { send, waiting } from "./queue.js";
import { stage, toSurface, toSurfaceLength } from "./screen.js";

const LINE_HEIGHT = 32;
const down = new Map(); // id -> its last event
const isTouch = (event) => event.pointerType !== "mouse";

function report(phase, event, source = event, time = source.timeStamp) {
  send("pointer", time, event.pointerId, phase, ...toSurface(source), isTouch(event));
}

export function cancelPointers(time) {
  for (const event of down.values()) report("cancel", event, event, time);
  down.clear();
}

stage.addEventListener("pointerdown", (event) => {
  if (event.target === field || event.button !== 0) return;
  window.focus(); // in a frame, keys arrive only after this
  closeField("done");
  down.set(event.pointerId, event);
  report("down", event);
});

addEventListener("pointermove", (event) => {
  if (down.has(event.pointerId)) {
    // With another mouse button down, the main one's release comes as a move.
    if (!isTouch(event) && event.button === 0 && !(event.buttons & 1)) return finish("up", event);
    down.set(event.pointerId, event);
    const steps = event.getCoalescedEvents?.() ?? [];
    for (const step of steps.length ? steps : [event]) report("move", event, step);
  } else if (!isTouch(event) && shell.phase === "running") {
    const last = waiting().at(-1);
    if (last?.[0] === "pointer" && last[2] === event.pointerId && last[3] === "move") waiting().pop();
    report("move", event);
  }
});

function finish(phase, event) {
  const last = down.get(event.pointerId);
  if (!down.delete(event.pointerId)) return;
  report(phase, event, phase === "cancel" ? last : event, event.timeStamp);
}
addEventListener("pointerup", (event) => finish("up", event));
addEventListener("pointercancel", (event) => finish("cancel", event));

stage.addEventListener("wheel", (event) => {
  event.preventDefault();
  const unit = [1, LINE_HEIGHT, innerHeight][event.deltaMode];
  if (!event.ctrlKey) send("wheel", ...toSurface(event), toSurfaceLength(event.deltaY * unit));
}, { passive: false });

// No zoom, magnifier, selection or menu. Controls keep their touches, which become clicks.
const cancelUnless = (keep) => (event) => !keep(event.target) && event.cancelable && event.preventDefault();
stage.addEventListener("touchstart", cancelUnless((target) => target !== stage), { passive: false });
for (const type of ["mousedown", "touchmove", "contextmenu", "dblclick", "gesturestart"]) {
  stage.addEventListener(type, cancelUnless((target) => target === field), { passive: false });
}
// SDL cancels every mouseup in the document, and with it the mouse's Back button.
addEventListener("mouseup", (event) => event.stopImmediatePropagation(), true);
