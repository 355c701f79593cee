// The browser's copies, in IndexedDB. Every launch on this host finds the same ones.

import { inOneTransaction } from "../frame/database.js";

/**
 * @typedef {object} Copy What is known about one, without its file.
 * @property {string} id Under which it is brought back.
 * @property {"class" | "child"} kind
 * @property {string} name Empty once it has been deleted. Then it has no file.
 * @property {string} writer The launch that it came from.
 * @property {Record<string, string>} versions The latest that it has had from each launch.
 * @property {number} at When it was taken.
 * @property {string} progress
 * @property {boolean} inUse
 * @property {"" | "changed" | "paused" | "stopped"} unsaved What has happened since the last file.
 * @property {number} savedAt
 *
 * @typedef {object} CopyStore
 * @property {boolean} lasts
 * @property {() => Promise<Copy[]>} all
 * @property {(id: string) => Promise<ArrayBuffer>} file
 * @property {(copy: Copy, file?: ArrayBuffer | null) => Promise<unknown>} put `null` erases it.
 */

const STORES = ["copies", "files"];

/**
 * @param {string} name
 * @returns {CopyStore}
 */
export function inBrowser(name) {
  /**
   * @param {IDBTransactionMode} mode
   * @param {(copies: IDBObjectStore, files: IDBObjectStore) => IDBRequest} ask
   */
  const transact = async (mode, ask) => (await inOneTransaction(name, ask, mode, STORES)).result;
  return {
    lasts: true,
    all: () => transact("readonly", (copies) => copies.getAll()),
    file: (id) => transact("readonly", (_, files) => files.get(id)),
    put: (copy, file) =>
      transact("readwrite", (copies, files) => {
        if (file) files.put(file, copy.id);
        if (file === null) files.delete(copy.id);
        return copies.put(copy, copy.id);
      }),
  };
}

/**
 * For a browser that stores nothing. Files are still saved from it.
 * @returns {CopyStore}
 */
export function inMemory() {
  const [copies, files] = [new Map(), new Map()];
  return {
    lasts: false,
    all: async () => [...copies.values()],
    file: async (id) => files.get(id),
    async put(copy, file) {
      copies.set(copy.id, copy);
      if (file !== undefined) files.set(copy.id, file);
    },
  };
}
