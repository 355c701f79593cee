// Tables in which a screen reader can name each cell's row and column.

import { h } from "./dom.js";

/** @import { Child, Described } from "./dom.js" */

/**
 * @param {Child[]} columns Their headings. That of the corner may be null.
 * @param {Described[]} rows
 * @param {Described} [totals]
 */
export function table(columns, rows, totals) {
  const head = columns.map((each) =>
    each === null ? h("td", {}) : h("th", { scope: "col" }, each),
  );
  const foot = totals && h("tfoot", {}, totals);
  return h("table", {}, h("thead", {}, h("tr", {}, head)), h("tbody", {}, rows), foot);
}

/** @type {(heading: Child, cells: Described[], key?: string | number) => Described} */
export const tableRow = (heading, cells, key) =>
  h("tr", { key }, h("th", { scope: "row" }, heading), cells);
