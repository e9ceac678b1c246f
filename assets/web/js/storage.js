// localStorage under a prefix, since every project on one github.io name shares it.
import { REACHED, backUp } from "./backup.js";
import { notify } from "./queue.js";

const PREFIX = "plumbfall.";
const isTheGames = (key) => key.startsWith(PREFIX) && key !== REACHED;

export const storage = {
  read: (key) => localStorage.getItem(PREFIX + key),
  write(key, text) {
    localStorage.setItem(PREFIX + key, text);
    backUp(PREFIX + key);
  },
  delete(key) {
    localStorage.removeItem(PREFIX + key);
    backUp(PREFIX + key);
  },
  list: () => Object.keys(localStorage).filter(isTheGames).map((key) => key.slice(PREFIX.length)),
  persist: () => void navigator.storage?.persist?.().catch(() => {}),
};

/** Safari erases a site's storage after a week unvisited, unless the site is installed. */
export const mayExpire = () => navigator.vendor.startsWith("Apple") && !navigator.standalone;

addEventListener("storage", ({ key }) => {
  if (key === null || isTheGames(key)) notify("storage-changed", key?.slice(PREFIX.length) ?? "");
});
