// What the grown-up is told: where their work is kept, and what to do once Binder has stopped.

import { h, patch } from "../frame/dom.js";
import { say } from "../frame/words.js";

/**
 * @import { CopySetup } from "../contract.js"
 * @import { Copy } from "./storage.js"
 *
 * @typedef {object} Facts
 * @property {Copy[]} copies
 * @property {Copy[]} broughtBack Those that have not changed since.
 * @property {boolean} isKept Whether the browser is storing them.
 * @property {boolean} hasStopped
 * @property {string[]} problems
 */

export const stoppedText = () =>
  say("Binder is not answering. It stops after ten idle minutes, or six hours.");

/**
 * @param {HTMLElement} root Its `data-shape` is "line" where there is room for no more, or "none".
 * @param {CopySetup} setup
 * @param {{save: () => void, load: (files: File[]) => void}} actions
 */
export function notice(root, { language, again }, { save, load }) {
  const clock = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });
  root.lang = language;
  root.addEventListener("change", ({ target }) => {
    const picker = /** @type {HTMLInputElement} */ (target);
    load([...(picker.files ?? [])]);
    picker.value = "";
  });
  let wasStopped = false;

  /** @param {Facts} facts */
  function message({ copies, broughtBack, isKept }) {
    if (!isKept)
      return say(
        "Binder forgets, and this browser cannot read or keep a copy. Load your newest " +
          "file, and save one before you leave.",
      );
    if (!copies.length)
      return say(
        "Binder starts empty each time. Been here before? Load your newest trashkit file, " +
          "from your downloads.",
      );
    if (broughtBack.length) {
      const names = new Intl.ListFormat(language).format(
        broughtBack.map(({ name }) => name).sort(),
      );
      const time = clock.format(Math.max(...broughtBack.map(({ at }) => at)));
      return say("Brought back {names}, as of {time}. If you have a newer file, load it.", {
        names,
        time,
      });
    }
    const savedAt = Math.max(...copies.map((copy) => copy.savedAt));
    const kept = say(
      "Binder forgets, so this browser keeps a copy, and a file is saved when you finish.",
    );
    return savedAt ? `${kept} ${say("Last file: {time}.", { time: clock.format(savedAt) })}` : kept;
  }

  /** @param {Facts} facts */
  return (facts) => {
    const { copies, isKept, hasStopped, problems } = facts;
    const saving = copies.length > 0 && h("button", { tap: save }, say("Save a file now"));
    const picker = h("input", { type: "file", multiple: true });
    const whole = h(
      "div",
      { class: "tk-copies" },
      h("p", {}, message(facts)),
      h("div", {}, saving, h("label", { "data-go": !copies.length }, say("Load a file"), picker)),
      problems.map((problem) => h("p", { role: "alert" }, problem)),
    );
    const inBrief = !copies.length
      ? say("Played before? Load your file")
      : say("Binder forgets. This browser keeps a copy");
    const isUsual = isKept && !facts.broughtBack.length;
    const line = h("summary", {}, problems[0] ?? (isUsual ? inBrief : message(facts)));
    const typed = /** @type {HTMLTextAreaElement | null} */ (
      document.querySelector(".trashkit-draft textarea")
    )?.value;
    const close = () => root.querySelector("dialog")?.close();
    const stopped = h(
      "dialog",
      { class: "tk-copies", "aria-label": stoppedText() },
      hasStopped && [
        h("h2", {}, stoppedText()),
        h("p", {}, say("Start it again. If it starts empty, load your newest file.")),
        typed && h("pre", { "aria-label": say("What you were typing"), role: "group" }, typed),
        h("a", { href: again, "data-go": true }, say("Start Binder again")),
        saving,
        h("button", { tap: close }, say("Close")),
      ],
    );
    const shapes = { none: [], line: [h("details", {}, line, whole)], whole: [whole] };
    patch(root, [...shapes[/** @type {keyof typeof shapes} */ (root.dataset.shape)], stopped]);
    if (!hasStopped) close();
    else if (!wasStopped) root.querySelector("dialog")?.showModal();
    wasStopped = hasStopped;
  };
}
