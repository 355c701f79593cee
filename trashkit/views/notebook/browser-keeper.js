// Keeps work in this browser's IndexedDB.

import { inOneTransaction, result } from "../frame/database.js";
import { here } from "./facts.js";

// All of one owner's GitHub Pages share an origin, so the name holds the path.
const DATABASE = `trashkit ${here.pathname}`;

/**
 * Safari can drop a connection as the page comes back from the background.
 * @template T
 * @param {(rows: IDBObjectStore) => Promise<T>} use
 */
const withTwoTries = (use) =>
  inOneTransaction(DATABASE, use).catch(() => inOneTransaction(DATABASE, use));

let hasAskedToLast = false;

/**
 * @param {string} lesson
 * @returns {import("./work.js").Keeper}
 */
export function browserKeeper(lesson) {
  const ofLesson = () => IDBKeyRange.bound([lesson], [lesson, []]);
  return {
    copies: () => withTwoTries((rows) => result(rows.getAll(ofLesson()))),
    remove: (id) => withTwoTries((rows) => result(rows.delete([lesson, id]))),
    keep(copy) {
      // Firefox asks the user, so this waits until there is something to keep.
      if (!hasAskedToLast) navigator.storage?.persist?.().catch(() => {});
      hasAskedToLast = true;
      return withTwoTries(async (rows) => {
        const held = await result(rows.get([lesson, copy.id]));
        if (held && held.revision !== copy.revision - 1) return false;
        rows.put(copy, [lesson, copy.id]);
        return true;
      });
    },
  };
}
