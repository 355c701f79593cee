// Rows of pictured choices, and one big button to start.

import { h } from "../../frame/dom.js";
import { goButton, picture, pictured } from "../../frame/parts.js";

/**
 * @import { MenuRow, MenuScene } from "../../contract.js"
 * @import { Draw } from "../../frame/parts.js"
 */

/** @type {Draw<MenuScene>} */
export function draw({ rows, start, resume, more }, stage) {
  return h(
    "div",
    { class: "tk-menu", "data-few": Boolean(more) },
    h(
      "div",
      { class: "tk-rows" },
      rows.map((row) => rowOf(row, stage)),
    ),
    h(
      "div",
      { class: "tk-menu-end" },
      resume && pictured(stage, resume, { class: "tk-resume tk-raised" }, resume.label),
      goButton(stage, start),
      more && pictured(stage, more, { class: "tk-resume tk-raised", key: "more" }, more.label),
    ),
  );
}

/** @type {Draw<MenuRow>} */
function rowOf({ name, label, options }, stage) {
  const tiles = options.map((option) =>
    pictured(
      stage,
      { ...option, label: `${option.label} ${option.note}`.trim() },
      {
        class: "tk-choice tk-option tk-raised",
        key: option.picture,
        "aria-pressed": option.chosen,
      },
      h("b", {}, option.label),
      " ",
      option.note && h("small", {}, option.note),
      option.chosen && picture(stage, "tick", { class: "tk-chosen" }),
    ),
  );
  return h(
    "div",
    { class: "tk-offers", key: name, role: "group", "aria-label": label },
    h("span", { class: "tk-row-label" }, label),
    h("div", { class: "tk-options" }, tiles),
  );
}
