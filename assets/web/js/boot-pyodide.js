// Runs the pygbag archive on Pyodide, the way pygbag would run it.
import { filesIn, install } from "./archive.js";
import { keepSounds } from "./host.js";
import { readPixelsFrom } from "./picture.js";

// As under pygbag, asyncio.run() returns at once and each sleep(0) lasts one display frame.
const LAUNCH = `
import asyncio, os, sys

def launch():
    os.chdir("/game/assets")
    sys.path.insert(0, "/game/assets")
    started = []
    asyncio.run = started.append
    with open("main.py", "rb") as source:
        exec(compile(source.read(), "main.py", "exec"), {"__name__": "__main__"})

    def step():
        try:
            for coroutine in started:
                coroutine.send(None)
        except StopIteration:
            return False
        return bool(started)

    return step

launch()
`;

async function boot() {
  const indexURL = new URL(SITE.runtimeUrl, location.href).href;
  const [python, pygame, game] = await Promise.all([
    loadPyodide({
      indexURL,
      packageBaseUrl: indexURL,
      lockFileContents: SITE.lock,
      env: { PYGAME_HIDE_SUPPORT_PROMPT: "1", PYTHONDONTWRITEBYTECODE: "1" },
    }),
    filesIn([`${indexURL}pygame.tar.gz`]),
    filesIn(SITE.archives),
  ]);
  shell.progress(0.95, "starting");
  install(python.FS, "/lib/python3.13/site-packages", pygame);
  install(python.FS, "/game", game);
  keepSounds(game);
  readPixelsFrom(() => python._module.HEAP32);
  python.canvas.setCanvas2D(document.getElementById("canvas"));
  const step = python.runPython(LAUNCH);

  // Stepping inside the callback draws before that same frame is painted.
  (function frame() {
    try {
      if (shell.phase !== "error" && step()) requestAnimationFrame(frame);
    } catch (error) {
      shell.fail(null, String(error));
    }
  })();
}

if (shell.phase === "loading") boot();
