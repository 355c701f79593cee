// What a pupil's page and a family's have in common: one board, and whatever lies in front of it.

import { mount } from "../activities/mount.js";
import { h } from "../frame/dom.js";

const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);
/** And not a reload, or Back. */
export const isNewVisit = visit?.type === "navigate";

export const main = /** @type {HTMLElement} */ (document.querySelector("main"));
export const table = main.appendChild(document.createElement("div"));
export const front = main.appendChild(document.createElement("div"));
front.className = "trashkit tk-front";

export const dots = h("span", { class: "tk-dots" }, h("i", {}), h("i", {}), h("i", {}));

/** @type {ReturnType<typeof mount> | null} */
let board = null;

/** @param {Parameters<typeof mount>[1]} post */
export const theBoard = (post) => (board ??= mount(table, post));

/** A host that starts again numbers its events afresh, which a board would take for repeats. */
export function clearBoard() {
  board?.close();
  board = null;
  table.replaceChildren();
}
