// The loading screen and the error panel. Written into the page itself, so that they work when
// every other download fails, and so that these listeners come before the runtime's.
window.shell = (() => {
  const PATIENCE_MS = 20000;
  const element = (id) => document.getElementById(id);
  const languageOf = (tag) => tag.toLowerCase().split(/[-_]/)[0];
  const wordsFor = (tag) => WORDS[languageOf(tag)];
  let words = WORDS.en;
  let patience;

  const shell = {
    phase: "loading", // then "running", or "error"
    status: { screen: "loading", mode: null, pieces: 0, lines: 0, score: 0, link: null, players: null, won: null },
    problems: [],
    link: location.hash,
    restart: () => location.reload(),
    onSettled() {},

    setLanguage(tag) {
      words = wordsFor(tag) ?? WORDS.en;
      document.documentElement.lang = tag.replace("_", "-");
    },

    progress(fraction, step) {
      element("bar").style.setProperty("--done", fraction);
      element("bar").setAttribute("aria-valuenow", Math.round(fraction * 100));
      if (element("step").textContent !== words[step]) element("step").textContent = words[step];
      element("slow").textContent = words.slow;
      element("slow").hidden = true;
      clearTimeout(patience);
      patience = setTimeout(() => (element("slow").hidden = false), PATIENCE_MS);
    },

    ready() {
      if (shell.phase === "loading") settle("running");
    },

    fail(message, report = "", title = words.failed, action = words.reload) {
      shell.problems.push(`${message ?? words.crashed} ${report}`);
      if (shell.phase === "error") return;
      element("failure-title").textContent = title;
      element("failure-message").textContent = message ?? words.crashed;
      element("failure-report").textContent =
        `${report}\nBuild ${SITE.version}, ${SITE.runtime}\n${navigator.userAgent}`;
      element("failure-report").hidden = element("copy-report").hidden = !report;
      element("copy-report").textContent = words.copy;
      element("reload").textContent = action;
      element("failure").hidden = false;
      settle("error");
    },

    interrupted(url) {
      const name = url.split("/").pop();
      shell.fail(`${words.cut} (${name})`, "", words.cutTitle, words.retry);
    },

    async copy(text) {
      if (navigator.clipboard) {
        try {
          return await navigator.clipboard.writeText(text);
        } catch {
          // Refused, as in a frame without the permission: the old way may still work.
        }
      }
      const area = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
      document.body.append(area);
      area.select();
      const copied = document.execCommand("copy");
      area.remove();
      if (!copied) throw new Error("the browser refused");
    },
  };

  /** As game/storage saves it. Empty if the player leaves the choice to the browser. */
  function chosenLanguage() {
    try {
      return JSON.parse(localStorage.getItem(`${SITE.prefix}.setting.language`)).data.trim();
    } catch {
      return ""; // never chosen, damaged, or storage is blocked
    }
  }

  function settle(phase) {
    shell.phase = phase;
    clearTimeout(patience);
    element("loading").hidden = true;
    shell.onSettled();
  }

  function onUncaught(event) {
    event.stopImmediatePropagation(); // pygbag's loader would open an alert()
    if (event.target instanceof HTMLScriptElement) {
      if (event.target.hasAttribute("data-needed") || event.target.src.includes(SITE.runtimeUrl)) {
        shell.interrupted(event.target.src);
      }
      return;
    }
    const error = event.error ?? event.reason;
    if (!error) return;
    const report = `${error}\n${error.stack ?? ""}`;
    // A stray error from an extension or a refused promise must not end a game in progress.
    const fatal = shell.phase === "loading" || error instanceof WebAssembly.RuntimeError;
    if (fatal) shell.fail(null, report);
    else shell.problems.push(report);
  }

  addEventListener("error", onUncaught, true);
  addEventListener("unhandledrejection", onUncaught, true);
  element("slow").onclick = element("reload").onclick = () => shell.restart();
  element("copy-report").onclick = () =>
    shell.copy(element("failure-report").textContent).then(
      () => (element("copy-report").textContent = words.copied),
      () => getSelection().selectAllChildren(element("failure-report")),
    );
  window.host = {
    status: () => ({ ...shell.status, ...(shell.phase !== "running" && { screen: shell.phase }) }),
  };

  const chosen = chosenLanguage();
  const tag = (chosen ? [chosen] : navigator.languages).find(wordsFor) ?? "en";
  shell.setLanguage(tag);
  // The player's language comes with the archive, so that the first screen is already in it.
  shell.firstPacks = Object.keys(SITE.packs).filter((name) => languageOf(name) === languageOf(tag));
  const comesFirst = (name) =>
    !SITE.menuComesFirst || name.startsWith("menu-") || (name === "first-game" && shell.link.length > 1);
  shell.firstPacks.push(...SITE.rest.filter(comesFirst));
  for (const { url, size } of shell.firstPacks.map((name) => SITE.packs[name])) {
    SITE.archives.push(url);
    SITE.downloads.push({ url, size, exact: true });
  }
  shell.progress(0, "downloading");
  if (!window.WebAssembly || !window.DecompressionStream) shell.fail(words.unsupported);
  return shell;
})();
