// Buttons that the dashboard and the projector share.

import { h } from "../frame/dom.js";
import { say } from "../frame/words.js";

/** @typedef {import("./live.js").Place} Place */

/**
 * @param {import("../frame/dom.js").Props} props
 * @param {...import("../frame/dom.js").Child} children
 */
export function pill(props, ...children) {
  return h("button", { class: "tk-pill", ...props }, ...children);
}

/**
 * @param {Place} place
 * @param {Parameters<Place["post"]>[0]} command
 * @param {import("../frame/dom.js").Props} props
 * @param {...import("../frame/dom.js").Child} children
 */
export function command(place, command, props, ...children) {
  return pill({ tap: () => place.post(command), ...props }, ...children);
}

/**
 * A link to a page that opens beside the dashboard.
 * @param {string} href
 * @param {string} label
 */
export function beside(href, label) {
  return h("a", { class: "tk-pill", href, target: "_blank" }, label);
}

/**
 * It has no `accept`, with which iOS greys out any kind of file that it does not know.
 * @param {string} label
 * @param {Place} place
 * @param {(file: File) => Promise<void>} take
 */
export function filePicker(label, { root }, take) {
  root.onchange = async ({ target }) => {
    const input = /** @type {HTMLInputElement} */ (target);
    input.disabled = true;
    for (const file of input.files ?? []) await take(file).catch(reportError);
    [input.value, input.disabled] = ["", false];
  };
  return h("label", { class: "tk-pill tk-upload" }, label, h("input", { type: "file" }));
}

/**
 * The properties of a button that opens one thing, and shuts any other.
 * @param {Place} place
 * @param {string} name
 */
export function opens(place, name) {
  const isOpen = place.local.opened === name;
  const tap = () => place.change({ opened: isOpen ? "" : name });
  return { "aria-expanded": isOpen, tap };
}

/**
 * Undoing deals a round again, so it asks first. The answer is another button in another place,
 * which no double click or held key can reach.
 * @param {Place} place
 * @param {number} table
 * @param {boolean} atOnce With real dice, nothing but the tally changes.
 */
export function undo(place, table, atOnce) {
  const asking = place.local.undoing === table;
  const cancel = () => place.change({ undoing: null });
  const goAhead = () => {
    place.post({ do: "undo", table });
    cancel();
  };
  const named = {
    "aria-label": say("Undo, table {number}", { number: table }),
    title: say("Take back the last result"),
  };
  if (atOnce) return pill({ ...named, key: "undo", tap: goAhead }, say("Undo"));
  const toggle = () => place.change({ undoing: asking ? null : table });
  return h(
    "span",
    { class: "tk-undo" },
    pill({ ...named, "aria-expanded": asking, tap: toggle }, say("Undo")),
    asking &&
      h(
        "span",
        { role: "group", "aria-label": say("Undo at table {number}?", { number: table }) },
        pill({ "data-sure": true, tap: goAhead }, say("Replay that round")),
        pill({ tap: cancel }, say("Cancel")),
      ),
  );
}
