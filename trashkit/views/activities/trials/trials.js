// An experiment that is run again and again, with a chart that grows: dots at first, then bars.

import { h } from "../../frame/dom.js";
import { effects } from "../../frame/effects.js";
import { button, finale, picture } from "../../frame/parts.js";

/** @type {import("../../frame/parts.js").Draw<import("../../contract.js").TrialsScene>} */
export function draw(scene, stage) {
  const { title, key, guess, latest, columns, layout, buttons, others, finale: ended } = scene;
  const each = columns.map((column, index) => {
    const dots = Array.from({ length: column.dots }, () => h("i", {}));
    const style = `--height: ${column.height}; --expected: ${column.expected ?? 0}; --row: ${index + 1}`;
    return h(
      "div",
      { role: "img", "aria-label": column.reading, "data-latest": column.latest, style },
      h(
        "span",
        { class: "tk-stack", "data-expected": column.expected !== null },
        dots,
        h("b", {}, column.figure),
      ),
      column.picture ? picture(stage, column.picture) : h("b", {}, column.label),
    );
  });
  const controls = buttons.map((each, index) =>
    button(stage, each, { class: "tk-try", repeats: true, "data-first": index === 0 }, each.label),
  );
  const lesser = others.map((each) =>
    button(stage, each, { class: "tk-try tk-lesser" }, each.label),
  );
  const seen = { role: "img", "aria-label": `${latest.label}: ${latest.reading}` };
  const faces = latest.faces.map((name) => picture(stage, name));
  const last = faces.length ? faces : h("b", {}, latest.reading);
  const guessed = guess && h("p", { class: "tk-reminder" }, guess);
  return h(
    "div",
    { class: "tk-trials" },
    h(
      "div",
      {
        class: "tk-chart tk-paper",
        "data-crowded": layout === "columns" && columns.length > 12,
        "data-layout": layout,
        style: `--columns: ${columns.length}`,
      },
      h("p", {}, title, key && h("small", {}, key)),
      latest.label && h("figure", seen, h("small", {}, latest.label), last),
      h("div", {}, each),
    ),
    h("div", { class: "tk-tries" }, controls, lesser, guessed, finale(stage, ended)),
  );
}

/** @type {import("../../frame/parts.js").Animate<import("../../contract.js").TrialsScene>} */
export function animate({ buttons }, _stage, { answered }) {
  if (buttons.some(({ move }) => move.action === answered?.action)) effects.dice();
}
