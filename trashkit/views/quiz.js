// One question at a time, with a star for each that is done.

import { h } from "./dom.js";
import { finale, goButton, prizes } from "./parts.js";
import { answers, shown } from "./question.js";

/**
 * @typedef {object} View
 * @property {number} number
 * @property {{label: string, won: number, to_win: number}} progress
 * @property {import("./question.js").Question} question
 * @property {import("./parts.js").Button | null} next
 * @property {import("./parts.js").Finale | null} finale
 */

/**
 * @param {View} view
 * @param {import("./parts.js").Stage} stage
 */
export function draw({ number, progress, question, next, finale: ended }, stage) {
  return h(
    "div",
    { class: "tk-quiz" },
    h("div", { role: "img", "aria-label": progress.label }, prizes(stage, "star", progress)),
    h("div", { class: "tk-asked", key: number }, shown(question, stage), answers(question, stage)),
    h("div", { class: "tk-side" }, next && goButton(stage, next), finale(stage, ended)),
  );
}
