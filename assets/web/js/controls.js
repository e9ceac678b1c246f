// Invisible buttons over drawn ones, since Safari allows some requests only inside the gesture.
// Python sees the same press a frame later and asks for the same request, which is then skipped.
import { waiting } from "./queue.js";
import { carryOut } from "./requests.js";
import { place } from "./screen.js";

const SLOP = 12; // CSS pixels; a longer stroke may be a scroll, which is for Python to judge
const CLICK_WAIT_MS = 400;
const ECHO_WAIT_MS = 1000;

const layer = document.getElementById("controls");
const requestOf = new WeakMap();
let focused = null;
let press = null; // the pointer that is down on a control
let due = null; // a request whose pointer is up, and whose click has yet to come
let echoes = []; // requests that the page has taken on, and that Python may still ask for

export function setControls(controls) {
  focused = controls.find(([, , , isFocused]) => isFocused)?.[2] ?? null;
  // Buttons are reused, because one that is replaced under a finger gets no click.
  while (layer.children.length > controls.length) layer.lastChild.remove();
  controls.forEach(([rect, label, request], index) => {
    const button = layer.children[index] ?? layer.appendChild(document.createElement("button"));
    Object.assign(place(button, rect), { tabIndex: -1, textContent: label });
    requestOf.set(button, request);
  });
}

function expectEcho(request) {
  const now = performance.now();
  echoes = echoes.filter(({ until }) => until > now);
  echoes.push({ text: JSON.stringify(request), until: now + ECHO_WAIT_MS });
}

export function perform(request) {
  const text = JSON.stringify(request);
  if (press && JSON.stringify(press.request) === text) return void (press.echoed = true);
  const index = echoes.findIndex((echo) => echo.text === text && echo.until > performance.now());
  if (index < 0) carryOut(request);
  else echoes.splice(index, 1);
}

export function pressFocused() {
  // A key that Python has not seen yet may move the focus.
  if (!focused || waiting().some(([kind, , , down]) => kind === "key" && down)) return;
  expectEcho(focused);
  carryOut(focused);
}

function carryOutDue() {
  const request = due;
  due = null;
  if (request) carryOut(request);
}

layer.addEventListener("pointerdown", (event) => {
  if (event.button === 0) press = { request: requestOf.get(event.target), start: event };
});

addEventListener("pointerup", (event) => {
  if (press?.start.pointerId !== event.pointerId) return;
  const { request, start, echoed } = press;
  press = null;
  const still = Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) <= SLOP;
  if (!still && !echoed) return;
  if (!echoed) expectEcho(request);
  carryOutDue();
  due = request;
  setTimeout(carryOutDue, CLICK_WAIT_MS);
});

addEventListener("pointercancel", () => (press = null));

addEventListener("click", (event) => {
  if (due) carryOutDue();
  // A screen reader's click comes with no pointer.
  else if (event.detail === 0 && requestOf.has(event.target)) carryOut(requestOf.get(event.target));
}, true);
