// The class's own data on the projector: its guesses, its tries as dots, and the exact answer.

import { h } from "../frame/dom.js";
import { longestWord, picture } from "../frame/parts.js";

/**
 * @import { ClassChart, DotPlot } from "../contract.js"
 * @import { Draw, Place } from "./live.js"
 */

/** @type {Draw<ClassChart>} */
export function classChart({ step, question, answer, key, guesses, results, firsts, real }, place) {
  const turn = place.local.pupil ?? 0;
  const another = () => place.change({ pupil: turn + 1 });
  const few = firsts[turn % firsts.length];
  const small = [
    guesses && plot(guesses, "guesses", place),
    few && h("button", { tap: another }, plot(few, "few", place)),
  ].filter((each) => Boolean(each));
  const large = [real && plot(real, "real", place), results && plot(results, "all", place, key)];
  return h(
    "div",
    { class: "tk-class-chart", key: step },
    h("p", { "data-answer": Boolean(answer) }, answer || question),
    small.length > 0 && h("div", { class: "tk-plots" }, small),
    (real || results) && h("div", { class: "tk-plots" }, large),
  );
}

/**
 * @param {DotPlot} plot
 * @param {string} name
 * @param {Place} place
 * @param {string} [dashes] What the dashed lines mean.
 */
export function plot({ title, key, across, rows, columns }, name, place, dashes = "") {
  const each = columns.map(({ label, picture: face, count, dots, expected, is_right }) => {
    const style = `--expected: ${expected ?? 0}; --filled: ${Math.ceil(dots / across)}`;
    return h(
      "span",
      { role: "img", "aria-label": `${label}: ${count}`, "data-right": is_right, style },
      h(
        "span",
        { class: "tk-heap", "data-expected": expected !== null },
        Array.from({ length: dots }, () => h("i", {})),
        h("b", {}, is_right && "✓ ", count || ""),
      ),
      face ? picture(place, face) : h("strong", {}, label),
    );
  });
  const longest = Math.max(...columns.map(({ label }) => longestWord(label)));
  const style = `--columns: ${columns.length}; --across: ${across}; --rows: ${rows}; --letters: ${longest}`;
  const keys = [key && h("small", {}, key), dashes && h("small", { "data-dashes": true }, dashes)];
  return h(
    "span",
    { class: "tk-plot-of tk-paper", key: name, "data-plot": name, style },
    h("span", { class: "tk-plot-title" }, title, keys),
    h("span", { class: "tk-heaps" }, each),
  );
}
