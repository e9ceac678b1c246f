// Hands the downloads to pygbag's loader. The rest of this boot is in boot-pygbag.html.
import { install } from "./archive.js";
import { bytesOf, downloaded } from "./downloads.js";
import { keepSounds } from "./host.js";
import { deliverLateAssetsTo } from "./late.js";
import { firstFiles } from "./packs.js";
import { readPixelsFrom } from "./picture.js";

const FOLDER = "/data/data/plumbfall";

async function boot() {
  const [game, library] = await Promise.all([
    firstFiles(),
    bytesOf(`${SITE.runtimeUrl}cpython312/main.data`),
    downloaded,
    pageLoaded,
  ]);
  if (shell.phase !== "loading") return;
  keepSounds(game);
  deliverLateAssetsTo(() => Module.FS, FOLDER);
  readPixelsFrom(() => Module.HEAPU8);

  // The loader calls this once `Module` exists, and before it loads the interpreter.
  window.custom_onload = () => {
    Module.PyConfig.argv = [""];
    Module.PyConfig.orig_argv = [`PYGPI=${new URL("../", config.cdn).href}`]; // index and wheel
    Module.PyConfig.user_site_directory = 1; // do not look for a script named in the URL
    // Or it waits 10 s for a beep in main.data to load into an <audio>, which iOS never does unasked.
    Module.noAudioDecoding = true;
    Module.getPreloadedPackage = () => library.buffer;
    Module.preRun.push(() => install(Module.FS, FOLDER, game));
  };
  const url = location.href;
  history.replaceState(history.state, "", location.pathname);
  dispatchEvent(new Event("load"));
  history.replaceState(history.state, "", url);
}

boot();
