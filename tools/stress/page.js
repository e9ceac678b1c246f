// Added to the page before it loads. It turns the monkey's steps into DOM events.
window.stress = { failure: null, viewport: null, going: null, isResting: false, leaked: [] };

// The bundle keeps its interpreter to itself, so it is caught on its way there.
let load;
Object.defineProperty(window, "loadPyodide", {
  set: (real) => (load = real),
  get: () => (typeof load === "function" ? async (options) => (stress.python = await load(options)) : load),
});

const SHORTEST_PAUSE_MS = 40; // anything less passes with the frames
const pads = [];
const files = []; // of one drop
navigator.getGamepads = () => pads;
const stage = () => document.getElementById("stage");
const fire = (target, event) => void target.dispatchEvent(event);
const nextFrame = () => new Promise(requestAnimationFrame);
const live = { bubbles: true, cancelable: true };

function at(x, y) {
  const density = Math.min(2, devicePixelRatio);
  const { left } = document.getElementById("canvas").getBoundingClientRect();
  return { clientX: left + x / density, clientY: y / density, ...live };
}

function transfer(fill) {
  const data = new DataTransfer();
  fill(data);
  return data;
}

const senders = {
  Key(time, code, down, ctrlKey) {
    fire(stage(), new KeyboardEvent(down ? "keydown" : "keyup", { code, key: code, ctrlKey, ...live }));
  },
  Pointer(time, pointerId, phase, x, y, touch) {
    const more = { pointerId, pointerType: touch ? "touch" : "mouse", button: phase === "move" ? -1 : 0 };
    fire(stage(), new PointerEvent(`pointer${phase}`, { ...more, ...at(x, y) }));
  },
  Wheel: (x, y, deltaY) => fire(stage(), new WheelEvent("wheel", { deltaY, ...at(x, y) })),
  Pad(time, index, buttons, axes) {
    pads[index] = { index, connected: true, buttons: buttons.map((value) => ({ value, pressed: value > 0 })), axes };
  },
  PadLost: (time, index) => (pads[index] = null),
  Attention: (time, present) => fire(window, new FocusEvent(present ? "focus" : "blur")),
  WentBack() {
    if (stress.going || !history.state?.depth) return; // or it would leave the site
    stress.going = new Promise((arrived) => {
      addEventListener("popstate", arrived, { once: true });
      setTimeout(arrived, 2000); // there may have been nowhere to go
    });
    history.back();
  },
  LinkOpened: (text) => location.replace(`#${text.replace(/^[^#]*#/, "")}`),
  Pasted(text) {
    const clipboardData = transfer((data) => data.setData("text/plain", text));
    fire(stage(), new ClipboardEvent("paste", { clipboardData, ...live }));
  },
  FileOpened(name, base64, among = 1) {
    if (files.push(new File([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], name)) < among) return;
    const dataTransfer = transfer((data) => files.splice(0).forEach((file) => data.items.add(file)));
    fire(stage(), new DragEvent("drop", { dataTransfer, ...live }));
  },
  TextEdited(text, state) {
    const field = document.getElementById("field");
    if (field.hidden) return;
    field.value = text;
    fire(field, new InputEvent("input", live));
    if (state !== "typing") senders.Key(0, state === "done" ? "Enter" : "Escape", true);
  },
  Notice: () => fire(window, new StorageEvent("storage", { key: null })),
  Viewport: (...viewport) => (stress.viewport = viewport), // only the driver can resize
};

stress.send = (kind, ...fields) => senders[kind](...fields);

stress.mallocBytes = () => {
  const runtime = stress.python._module;
  const info = runtime._PyMem_RawMalloc(40);
  runtime._mallinfo(info);
  const inUse = runtime.HEAPU32[info / 4 + 7]; // uordblks
  runtime._PyMem_RawFree(info);
  return inUse;
};

stress.leak = (kilobytes) => {
  // Of small numbers, which take four bytes each.
  while (kilobytes-- > 0) stress.leaked.push(new Array(256).fill(0));
};

stress.soak = async () => {
  const step = stress.python.runPython("driving.step");
  try {
    while (host.status().screen !== "error") {
      await nextFrame();
      if (stress.going) {
        await stress.going;
        for (let settling = 0; settling < 6; settling++) await nextFrame();
        stress.going = null;
      }
      if (stress.viewport) {
        while (stress.viewport) await nextFrame();
        for (let settling = 0; settling < 4; settling++) await nextFrame();
      }
      const [arrived, elapsed, isResting] = JSON.parse(step());
      stress.isResting = isResting;
      for (const event of arrived) stress.send(...event);
      // A pause after a press is kept, or the next would count as a bounce.
      if (arrived.length && elapsed > SHORTEST_PAUSE_MS) await new Promise((done) => setTimeout(done, elapsed));
      if (elapsed > 1000) for (const end = performance.now() + 1100; performance.now() < end; );
    }
  } catch (error) {
    stress.failure = String(error);
  }
};

stress.longestFreeze = async (event) => {
  stress.send(...event);
  let longest = 0;
  for (let calm = 0, last = performance.now(); calm < 30; calm++) {
    await nextFrame();
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
    if (host.status().screen === "waiting") calm = 0;
  }
  return longest;
};

stress.dropUntilSave = async (saves) => {
  const drop = stress.python.runPython("drop");
  let promise;
  for (const name of ["setItem", "removeItem"]) {
    const real = Storage.prototype[name];
    Storage.prototype[name] = function (...given) {
      real.apply(this, given);
      if (!promise || --saves) return;
      const request = new XMLHttpRequest();
      request.open("GET", `stopped/${promise.join("/")}`, false);
      request.send();
      for (;;);
    };
  }
  await new Promise((done) => setTimeout(done, 200)); // the driver has its answer first
  for (let code; ; await nextFrame()) {
    [code, promise] = JSON.parse(drop());
    if (code) for (const down of [true, false]) senders.Key(0, code, down);
  }
};
