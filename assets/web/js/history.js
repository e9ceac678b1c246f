// The browser's history. The menu has one entry, and all other screens share a second.
//
// After Back the page returns to the second entry by going forward, never by adding one: browsers
// skip the entries of a page that adds them with no gesture, so the next Back would leave the site.
import { send } from "./queue.js";

const LONGEST_ADDRESS = 16000; // a longer link is kept with the entry, out of the address bar
const framed = window !== top; // the history is then the embedding page's, and is left alone

let depth = history.state?.depth ?? 0; // how many entries lie between this one and the menu's
let address = location.href;
let wanted = null; // what the game last asked for; null while it has yet to hear of a move
let travelling = 0; // the steps of a move that the page has begun
let wentBack = false;
let onArrival = null;
let wasReplaced = false; // the entry, by the latest move; only some browsers say

/** The link that this entry stands for. */
export const linkOfEntry = (hash = location.hash) => (hash.length > 1 ? hash : (history.state?.link ?? ""));

function write(method, link) {
  const fragment = link.length <= LONGEST_ADDRESS ? link : "";
  history[method]({ depth, link }, "", location.pathname + location.search + fragment);
  address = location.href;
}

function travel(steps) {
  travelling = steps;
  history.go(steps);
}

function settle() {
  if (travelling || !wanted) return;
  const { link } = wanted;
  const target = framed ? depth : Number(wanted.canGoBack);
  const canReturn = wentBack;
  wentBack = false;
  try {
    write("replaceState", depth === target ? link : "");
    if (depth > target || (depth < target && canReturn)) travel(target - depth);
    else if (depth < target) {
      history.pushState({ depth: target }, "");
      depth = target;
      write("replaceState", link);
    }
  } catch {
    // Safari refuses more than 100 changes in a few seconds. The next screen tries again.
  }
  if (travelling) return;
  onArrival?.();
  onArrival = null;
}

export function keepHistory(canGoBack, link) {
  wanted = { canGoBack, link };
  settle();
}

export const clearLink = () => write("replaceState", "");

/** For a reload, which a move through the history would cancel. */
export function afterTravel(action) {
  if (travelling) onArrival = action;
  else action();
}

window.navigation?.addEventListener("currententrychange", (event) => (wasReplaced = event.navigationType === "replace"));

addEventListener("popstate", (event) => {
  const before = depth;
  const isNew = history.state?.depth === undefined; // a fragment from the address bar or a script
  // Firefox wipes an entry's state, with no event, when its own address is entered again.
  const ours = isNew ? travelling > 0 : travelling !== 0;
  travelling = 0;
  // The same address again replaces its entry, as `location.replace` does. Any other adds one.
  depth = isNew ? depth + Number(location.href !== address && !wasReplaced) : history.state.depth;
  address = location.href;
  if (isNew) history.replaceState({ depth }, "");
  if (ours) return settle();
  // Chromium can add an entry for the same address after all, and Back then lands on its twin.
  const isTwin = !isNew && depth === before;
  if (!framed && before > 0 && (depth === 0 || isTwin)) {
    wanted = null;
    wentBack = !isTwin;
    send("back", event.timeStamp);
  } else if (linkOfEntry()) {
    wanted = null;
    send("link", linkOfEntry());
  } else settle();
});
