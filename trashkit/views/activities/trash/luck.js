// "Was it luck?": a bar for each card and each choice, from the chance before it to the one after.

import { h } from "../../frame/dom.js";
import { button, pictured } from "../../frame/parts.js";

/**
 * @import { LuckQuestion, LuckStep, LuckStory } from "../../contract.js"
 * @import { Draw } from "../../frame/parts.js"
 */

/** @type {Draw<LuckQuestion>} */
export function luckButton(question, stage) {
  return pictured(stage, question, { class: "tk-quiet tk-luck-button" }, question.text);
}

/** @type {Draw<LuckStory>} */
export function luckStory({ title, steps, totals, notes, buttons }, stage) {
  const ways = buttons.map((way) =>
    button(
      stage,
      way,
      { class: "tk-quiet tk-luck-button", key: way.label, repeats: way.move.round > 0 },
      way.label,
    ),
  );
  const sums = totals.map(({ cause, title, figure }) =>
    h("li", { "data-cause": cause }, title, " ", h("b", {}, figure)),
  );
  const label = [title, ...steps.map((step) => step.label)].join(". ");
  return h(
    "div",
    { class: "tk-luck tk-paper" },
    h("div", { class: "tk-luck-top tk-flow" }, h("strong", {}, title), ways),
    h(
      "div",
      { class: "tk-luck-chart", role: "img", "aria-label": label },
      h(
        "div",
        { class: "tk-luck-scale" },
        [100, 50, 0].map((mark) => h("span", {}, `${mark}`)),
      ),
      h("div", { class: "tk-luck-steps" }, steps.map(column)),
    ),
    h("ul", {}, sums),
    notes.map((note) => h("p", {}, note)),
  );
}

/** @param {LuckStep} step */
function column({ cause, before, after, card, label }) {
  const style = `bottom: ${100 * Math.min(before, after)}%; height: ${100 * Math.abs(after - before)}%`;
  return h(
    "span",
    { title: label, "data-cause": cause },
    h("i", { style, "data-rises": after > before }),
    h("small", {}, card.length > 2 ? "•" : card),
  );
}
