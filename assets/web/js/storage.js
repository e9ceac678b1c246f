// localStorage under a prefix, since every project on one github.io name shares it.
import { notify } from "./queue.js";

const PREFIX = "plumbfall.";

export const storage = {
  read: (key) => localStorage.getItem(PREFIX + key),
  write: (key, text) => localStorage.setItem(PREFIX + key, text),
  delete: (key) => localStorage.removeItem(PREFIX + key),
  list: () =>
    Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length)),
  persist: () => void navigator.storage?.persist?.().catch(() => {}),
};

/** Safari erases a site's storage after a week unvisited, unless the site is installed. */
export const mayExpire = () => navigator.vendor.startsWith("Apple") && !navigator.standalone;

addEventListener("storage", ({ key }) => {
  if (key === null || key.startsWith(PREFIX)) notify("storage-changed", key?.slice(PREFIX.length) ?? "");
});
