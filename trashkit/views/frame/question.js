// A question: things to look at, and answers to tap. Quizzes and both tables use it.

import { h } from "./dom.js";
import { button, longestWord, picture, spot } from "./parts.js";

/**
 * @import { ShownItem, ShownQuestion } from "../contract.js"
 * @import { Stage } from "./parts.js"
 */

const MOST_PARTS = 12;

/**
 * @param {ShownItem} item
 * @param {Stage} stage
 */
function face({ label, picture: name }, stage) {
  if (name) return picture(stage, name);
  const [, top, bottom] = label.match(/^(\d+)\/(\d+)$/) ?? [];
  if (top) {
    // Without the space, the text of 1 over 2 would be "12".
    return h("span", { class: "tk-fraction" }, h("span", {}, `${top} `), h("span", {}, bottom));
  }
  const letters = Math.max(longestWord(label), Math.sqrt(label.length * 1.5));
  return h("span", { class: "tk-written", style: `--letters: ${letters}` }, label);
}

/**
 * A row may have several blanks: places for the answers in their order, or jumps on from a start.
 * @param {ShownQuestion} question
 */
function blanksOf({ shown: items, answers: all }) {
  const blanks = items.flatMap(({ label }, index) => (label === "?" ? [index] : []));
  const left = all.filter(({ state }) => state !== "found");
  if (items.length === all.length && blanks.length === left.length) {
    return { lead: "order", asked: blanks[0] };
  }
  const isJumps = blanks[0] === 1 && blanks.length === items.length - 1;
  return { lead: isJumps ? "jumps" : null, asked: blanks.at(-1) };
}

/**
 * What a small number or a fraction comes to, as a ten-frame or a bar.
 * @param {ShownItem} item
 */
function amount({ label, picture: name }) {
  const [, top, bottom] = label.match(/^(\d+)(?:\/(\d+))?$/) ?? [];
  const [filled, parts] = [Number(top), Number(bottom ?? 10)];
  if (name || !top || filled > parts || parts > MOST_PARTS) return null;
  const each = Array.from({ length: parts }, (_, n) => h("i", { "data-filled": n < filled }));
  return h("span", { class: bottom ? "tk-as-bar" : "tk-as-frame" }, each);
}

/**
 * @param {ShownQuestion} question
 * @param {Stage} stage
 */
export function shown(question, stage) {
  const [items, { lead, asked }] = [question.shown, blanksOf(question)];
  const each = items.map((item, index) => {
    const props = {
      role: "img",
      "aria-label": item.label,
      "data-brief": item.is_brief,
      ...spot(stage, `shown-${index}`),
    };
    const blank = item.label === "?" && (index === asked ? "asked" : "other");
    const look = { class: item.picture ? "tk-thing" : "tk-tile", "data-blank": blank };
    const jumper = index === 0 ? picture(stage, "seat-0", { class: "tk-jumper" }) : null;
    const above = lead === "jumps" && (jumper ?? h("i", { class: "tk-jump" }));
    const before = lead === "order" && index > 0 && h("i", { class: "tk-then" });
    const style = `--ratio: ${item.ratio ?? 1}`;
    return h("span", { ...props, ...look, style }, face(item, stage), above, before);
  });
  const across = items.length > 6 || items[0]?.picture ? Math.min(5, items.length) : items.length;
  const style = `--across: ${across}; --down: ${Math.ceil(items.length / across)}`;
  return each.length > 0 && h("div", { class: "tk-shown", "data-lead": lead, style }, each);
}

/**
 * @param {ShownQuestion} question
 * @param {Stage} stage
 * @param {boolean} [showsAmounts] Once there has been a mistake, to explain it without words.
 */
export function answers({ prompt, answers: all, is_keypad }, stage, showsAmounts) {
  const amounts = showsAmounts && all.some(({ state }) => state === "tried") ? all.map(amount) : [];
  const each = all.map((answer, index) => {
    const found = answer.state === "found";
    const props = {
      class: "tk-tile tk-answer",
      "data-state": answer.state || null,
      "aria-pressed": found || answer.state === "guessed",
      "data-first": index === 0,
      repeats: is_keypad,
      ...spot(stage, `answer-${index}`),
    };
    const tick = found && picture(stage, "tick", { class: "tk-chosen" });
    return button(
      stage,
      answer,
      props,
      face(answer, stage),
      amounts.every(Boolean) && amounts[index],
      tick,
    );
  });
  const group = { role: "group", "aria-label": prompt, style: `--answers: ${each.length}` };
  return h(
    "div",
    { class: "tk-answers", "data-keys": is_keypad, ...group, ...spot(stage, "question") },
    each,
  );
}
