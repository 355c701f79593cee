// The site's host. As on a server, each move is checked, applied, stored, and only then shown.

import { openDatabase, ROWS, result } from "../frame/database.js";
import { boot } from "./boot.js";
import { unpack } from "./unpack.js";

// Every write changes this row, which is how a tab learns that another has been playing.
const STAMP = "stamp";
const TRIES = 3;
const RETRY_MS = 300;
const TICK = JSON.stringify({ type: "tick" });

const folder = new URL("./", location.href).href;
/** @param {import("./facts.js").FromWorker} message */
const post = (message) => postMessage(message);

/** @type {any} */
let module;
/** @type {any} */
let host;
/** @type {IDBDatabase | undefined} */
let database;
/** @type {BroadcastChannel} */
let otherTabs;
let name = "";
let isOpen = false;
let mayStore = true;
let goOnWithout = () => {};
/** @type {string | undefined} */
let stamp;

/** @param {Record<string, number>} sizes */
function unpacker(sizes) {
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let loaded = 0;
  const count = (/** @type {number} */ bytes) => {
    loaded += bytes;
    post({ loaded: loaded / total });
  };
  return (/** @type {string} */ file) => unpack(folder + file, count);
}

/** Begins a transaction. `changed` is all of the rows, unless Python has them as they are. */
async function read() {
  try {
    database ??= await openDatabase(name);
    const rows = database.transaction(ROWS, "readwrite").objectStore(ROWS);
    const found = await result(rows.get(STAMP));
    const isKnown = isOpen && found === stamp;
    const changed = isKnown
      ? null
      : await Promise.all([rows.getAllKeys(), rows.getAll()].map(result));
    return { rows, found, changed };
  } catch (error) {
    database?.close();
    database = undefined;
    throw error;
  }
}

/**
 * Rows that cannot be read are not no rows. Nothing is shown until they can be, unless the browser
 * has no storage to give or the grown-up chooses to do without. Then nothing is ever written.
 */
async function readAtFirst() {
  for (let tries = 1; ; tries++) {
    try {
      return await read();
    } catch (error) {
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      if (tries < TRIES) continue;
      if (!/^(Security|Reference)Error/.test(`${error}`)) {
        post({ unread: `${error}` });
        await new Promise((resolve) => (goOnWithout = () => resolve(null)));
      }
      mayStore = false;
      return { rows: null, found: undefined, changed: [[], []] };
    }
  }
}

/** One transaction reads, applies and writes, so tabs take turns. Says whether it was kept. */
async function applyAndStore(/** @type {string} */ message) {
  // Safari drops the connection of a page that has been in the background, so it is tried twice.
  const readAgain = () =>
    mayStore
      ? read()
          .catch(read)
          .catch(() => null)
      : null;
  const { rows, found, changed } = (await (isOpen ? readAgain() : readAtFirst())) ?? {};
  if (changed) {
    host.open(...changed);
    [isOpen, stamp] = [true, found];
  }
  host.receive(message, Date.now() / 1000);
  if (!rows) return false;
  const held = host.unsaved();
  const unsaved = held.toJs();
  held.destroy();
  if (!unsaved.length) return true;
  const next = `${Math.random()}`;
  try {
    for (const [key, text] of unsaved) text ? rows.put(text, key) : rows.delete(key);
    rows.put(next, STAMP);
    await new Promise((resolve, reject) => {
      Object.assign(rows.transaction, { oncomplete: resolve, onabort: reject });
    });
  } catch {
    // A put that throws leaves the earlier ones to be committed. Any other failure has aborted.
    try {
      rows.transaction.abort();
    } catch {}
    return false;
  }
  stamp = next;
  host.note_saved();
  if (message !== TICK) otherTabs.postMessage("");
  return true;
}

/** @param {import("./facts.js").ToWorker} data */
async function hear(data) {
  if ("sizes" in data) {
    name = data.database;
    otherTabs = new BroadcastChannel(name);
    otherTabs.onmessage = () => isOpen && inTurn({ message: TICK });
    module = (await boot(folder, unpacker(data.sizes))).pyimport("trashkit.site.host");
    host = module.Host();
  } else if ("share" in data) {
    post({ shared: module.share(data.share) });
  } else if ("message" in data) {
    const began = performance.now();
    const isKept = await applyAndStore(data.message);
    post({ updates: host.take_updates(), isKept, busy: performance.now() - began });
  }
}

let turn = Promise.resolve();
/** @param {import("./facts.js").ToWorker} data */
function inTurn(data) {
  turn = turn.then(() => hear(data)).catch((error) => post({ failed: `${error}` }));
}
addEventListener("message", ({ data }) => ("without" in data ? goOnWithout() : inTurn(data)));
