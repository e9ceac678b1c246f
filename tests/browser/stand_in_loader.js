// Behaves as pygbag's pythons.js does where our page depends on it, and records what it could see.
window.loaderSaw = [location.search + location.hash];
for (const type of ["error", "unhandledrejection"]) addEventListener(type, () => (window.alerted = true));

const script = [...document.scripts].find(({ src, type }) => type === "module" && src.includes("pythons.js"));
addEventListener("load", () => {
  loaderSaw.push(location.search + location.hash);
  window.Module = { PyConfig: {}, preRun: [], script: { blocks: [script.text] } };
  window.custom_onload?.();
  document.head.append(Object.assign(document.createElement("script"), { src: `${config.cdn}cpython312/main.js` }));
});
