// Runs the pygbag archive on Pyodide, the way pygbag would run it.
import { filesIn, install } from "./archive.js";
import { ART, downloaded, SAMPLES } from "./downloads.js";
import { keepSounds } from "./host.js";
import { deliverLateAssetsTo } from "./late.js";
import { firstFiles } from "./packs.js";
import { prepareCanvas, readPixelsFrom } from "./picture.js";
import { measure } from "./screen.js";

// As under pygbag, this runtime's asyncio.run() returns at once and each sleep(0) lasts a frame.
const LAUNCH = `
import asyncio, os, sys

def launch():
    os.chdir("/game/assets")
    sys.path.insert(0, "/game/assets")
    started = asyncio.started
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

// A browser compiles each function of WebAssembly when it is first called, and gives memory when
// it is first written. This does both for the menu, while the game's code is still on its way.
const rehearsal = ({ width, height }) => `
import json, pathlib, pygame, re, time

def rehearse():
    pygame.font.init()
    screen = pygame.Surface((${width}, ${height}), 0, 32, (0xFF, 0xFF00, 0xFF0000, 0xFF << 24))
    ground = screen.copy()
    for file in pathlib.Path("/game").rglob("*.*"):
        is_picture = file.suffix == ".png"
        art = pygame.image.load(file) if is_picture else pygame.Font(file).render("Ag", True, "white")
        layer = pygame.Surface(art.size, pygame.SRCALPHA)
        pygame.draw.circle(layer, "white", (8, 8), 8, 2)
        for blend in (0, pygame.BLEND_RGBA_MAX, pygame.BLEND_RGBA_MULT):
            layer.fill("grey", (0, 0, 8, 8), blend)
            layer.blit(art, (0, 0), (0, 0, 8, 8), blend)
        for scale in (pygame.transform.scale, pygame.transform.smoothscale):
            ground.blit(scale(pygame.transform.grayscale(layer), (48, 48)))
    screen.blit(ground.subsurface(0, 0, 1, 1))
    json.loads(json.dumps([*time.gmtime(), 0.5, re.findall("[^a]+|a", "ab"), {"": None}]))

rehearse()
`;

// The menu's code is imported while its art is on its way. The game itself reports any fault.
const IMPORTS = `
import contextlib, gc, sys

gc.disable()  # until the game has started
sys.path.insert(0, "/game/assets")
with contextlib.suppress(Exception):
    for name in ("ui.shell.loop", "ui.shell.app", "ui.screens.home.menu", "host.browser.page"):
        __import__(f"game.{name}")
sys.path.pop(0)
`;

const PACKAGES = "/lib/python3.13/site-packages";
const LIBRARY = "pygame/base.so";

/** Compiles pygame's library while Python starts, where importing it would hold up the page. */
async function withLibrary(files) {
  const entry = files.find(([name]) => name === LIBRARY);
  const library = await WebAssembly.compile(entry[1]);
  entry[1] = new Uint8Array(1); // Python only has to find the file
  return { files, library };
}

// Emscripten's dlopen asks `preloadedWasm` before it reads a file.
function offerLibrary({ preloadedWasm, loadWebAssemblyModule }, library) {
  const path = `${PACKAGES}/${LIBRARY}`;
  Object.defineProperty(preloadedWasm, path, { get: () => loadWebAssemblyModule(library, {}, path) });
}

async function boot() {
  const indexURL = new URL(SITE.runtimeUrl, location.href).href;
  const [samples, art] = [SAMPLES, ART].map((url) => filesIn(url ? [url] : []));
  const gameFiles = firstFiles(SITE.archives.filter((url) => url !== SAMPLES && url !== ART));
  let isAllHere = false;
  downloaded.then(() => (isAllHere = true));
  if (SITE.menuComesFirst) setTimeout(() => prepareCanvas(measure()));
  const [python, pygame] = await Promise.all([
    loadPyodide({
      indexURL,
      packageBaseUrl: indexURL,
      lockFileContents: SITE.lock,
      env: { PYGAME_HIDE_SUPPORT_PROMPT: "1", PYTHONDONTWRITEBYTECODE: "1" },
    }),
    filesIn([`${indexURL}pygame.tar.gz`]).then(withLibrary),
  ]);
  install(python.FS, PACKAGES, pygame.files);
  offerLibrary(python._module, pygame.library);
  const canvas = document.getElementById("canvas");
  python.canvas.setCanvas2D(canvas);
  python.runPython("import pygame");
  install(python.FS, "/game", await samples);
  if (!isAllHere) python.runPython(rehearsal(canvas));
  const game = await gameFiles;
  shell.progress(0.95, "starting");
  install(python.FS, "/game", game);
  if (!isAllHere && SITE.menuComesFirst) python.runPython(IMPORTS);
  install(python.FS, "/game", await art);
  keepSounds(game);
  deliverLateAssetsTo(() => python.FS, "/game");
  readPixelsFrom(() => python._module.HEAPU8);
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
