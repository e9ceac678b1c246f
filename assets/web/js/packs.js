// Packs of the game's own files. One that the player waits for comes at once. The others follow a
// few at a time while nobody waits, so that none of them holds the line for long.
import { filesIn, unpack } from "./archive.js";
import { download, installInGame } from "./late.js";
import { openStorage, storage } from "./storage.js";

const GAME = "first-game";
const EVERY = "rest";
const AT_A_TIME = 3;
const arrived = new Set(shell.firstPacks);
const coming = new Map();
let awaited = Promise.resolve();

const isMissing = (pack) => Object.hasOwn(SITE.packs, pack) && !arrived.has(pack);

/** A name is a pack's, or that of a module which the game is about to import. */
const packsFor = (name) => (name.startsWith("game.") ? [GAME, ...(SITE.needs[name]?.split(" ") ?? [])] : [name]);

function filesOf(pack) {
  const { url, files: count } = SITE.packs[pack];
  return download(url, (bytes) => unpack(bytes).then((files) => (files.length === count ? files : null)));
}

/** Resolves with its files once they are in the game's folder, or with none if they came first. */
export function fetchPack(pack) {
  const put = (files) => {
    installInGame(files);
    arrived.add(pack);
    return files;
  };
  if (isMissing(pack) && !coming.has(pack)) coming.set(pack, filesOf(pack).then(put));
  return coming.get(pack) ?? Promise.resolve([]);
}

/** Before the first screen it only looks. */
export function hasPack(name) {
  if (name === EVERY) return !SITE.rest.some(isMissing);
  const missing = packsFor(name).filter(isMissing);
  const unasked = shell.phase === "running" ? missing.filter((pack) => !coming.has(pack)) : [];
  if (unasked.length) awaited = Promise.all([awaited, ...unasked.map(fetchPack)]);
  return !missing.length;
}

export const hasTheGame = () => !isMissing(GAME);

/** Resolves when every pack but the languages is here. */
export async function fetchTheRest() {
  const left = [...SITE.rest];
  async function lane() {
    while (left.length) {
      for (let seen; seen !== awaited; ) await (seen = awaited);
      await fetchPack(left.shift());
    }
  }
  await fetchPack(GAME);
  await Promise.all(Array.from({ length: AT_A_TIME }, lane));
}

/** The game's files that its first screen needs. A menu with a player's games on it needs more. */
export async function firstFiles(archives = SITE.archives) {
  const game = openStorage().then(() => {
    if (hasTheGame() || !storage.list().length) return [];
    arrived.add(GAME);
    return filesOf(GAME);
  });
  return (await Promise.all([filesIn(archives), game])).flat();
}
