// Buttons that the dashboard and the projector share.

import { h } from "../dom.js";

/** @typedef {import("./live.js").Place} Place */

const SURE_MS = 4000;

/**
 * @param {import("../dom.js").Props} props
 * @param {...import("../dom.js").Child} children
 */
export function pill(props, ...children) {
  return h("button", { type: "button", class: "tk-pill", ...props }, ...children);
}

/**
 * @param {Place} place
 * @param {object} command
 * @param {import("../dom.js").Props} props
 * @param {...import("../dom.js").Child} children
 */
export function command(place, command, props, ...children) {
  return pill({ tap: () => place.post(command), ...props }, ...children);
}

/**
 * Undoing deals a round again, so it takes a second tap.
 * @param {Place} place
 * @param {number} table
 * @param {boolean} atOnce With real dice, nothing but the tally changes.
 */
export function undo(place, table, atOnce) {
  const sure = place.local.undoing === table;
  /** @param {number | null} undoing */
  const ask = (undoing) => {
    place.local.undoing = undoing;
    place.redraw();
  };
  const tap = () => {
    if (sure || atOnce) place.post({ do: "undo", table });
    ask(sure || atOnce ? null : table);
    setTimeout(() => place.local.undoing === table && ask(null), SURE_MS);
  };
  const text = sure ? "Replay that round?" : "Undo";
  const props = { key: "undo", "data-sure": sure, "aria-label": `${text}, table ${table}` };
  return pill({ ...props, title: "Take back the last result", tap }, text);
}
