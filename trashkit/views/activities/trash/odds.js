// The odds beneath a Trash table: the unseen cards sorted, the meter, and afterwards its course.

import { h } from "../../frame/dom.js";
import { picture } from "../../frame/parts.js";
import { luckButton } from "./luck.js";

/**
 * @import { OddsCourse, OddsMeter, SortedPile, TrashScene } from "../../contract.js"
 * @import { Draw, Stage } from "../../frame/parts.js"
 */

/**
 * @param {TrashScene} view
 * @param {Stage} stage
 */
export function oddsPanel({ odds, ask_luck }, stage) {
  if (!odds || !(odds.next || odds.meter || odds.course)) return null;
  const { next, meter, course } = odds;
  return h(
    "div",
    { class: "tk-odds tk-paper" },
    next &&
      h(
        "div",
        { class: "tk-unseen-cards" },
        h("p", {}, next.title),
        h("div", {}, next.piles.map(pile)),
      ),
    meter && gauge(meter, stage),
    course && story(course, stage),
    ask_luck.map((question) => luckButton(question, stage)),
  );
}

/**
 * @param {SortedPile} pile
 * @param {number} index
 */
function pile({ title, cards }, index) {
  const each = cards.map(([label, copies]) =>
    h("span", { key: label }, h("b", {}, label), h("small", {}, `×${copies}`)),
  );
  return h(
    "div",
    { class: "tk-sorted tk-flow", "data-fits": index === 0 },
    h("strong", {}, title),
    each,
  );
}

/** @type {Draw<OddsMeter>} */
function gauge({ title, label, shares, exact }, stage) {
  const parts = shares.map((share, seat) =>
    h(
      "span",
      { "data-colour": seat % 4, style: `flex-grow: ${share}` },
      picture(stage, `seat-${seat}`),
      `${exact ? "" : "≈"}${share}`,
    ),
  );
  return h(
    "div",
    { class: "tk-meter", role: "img", "aria-label": label },
    h("p", {}, title),
    h("div", {}, parts),
  );
}

/** @type {Draw<OddsCourse>} */
function story({ title, note, steps }, stage) {
  const columns = steps.map(({ shares, exact }) => {
    const parts = shares.map((share, seat) =>
      h("i", { "data-colour": seat % 4, style: `height: ${100 * share}%` }),
    );
    return h("span", { "data-estimate": !exact }, parts);
  });
  const key = steps[0].shares.map((_, seat) =>
    picture(stage, `seat-${seat}`, { "data-colour": seat % 4 }),
  );
  return h(
    "div",
    { class: "tk-course tk-flow" },
    h("p", {}, title, h("small", {}, note)),
    h("div", { class: "tk-course-key" }, key),
    h("div", { class: "tk-course-steps", role: "img", "aria-label": `${title}. ${note}` }, columns),
  );
}
