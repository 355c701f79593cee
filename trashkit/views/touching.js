// Things to touch one at a time. Each gets its number, and may move or change as it does.

import { h } from "./dom.js";
import { button, finale, goButton, picture, prizes, spot } from "./parts.js";

/**
 * @typedef {import("./parts.js").Button & {x: number, y: number, tag: string, fixed: boolean}} Thing
 *
 * @typedef {object} View
 * @property {number} number
 * @property {{label: string, won: number, to_win: number}} progress
 * @property {Thing[]} things
 * @property {string} reminder
 * @property {[number, number]} size The tray's width and height, where a thing is 1 wide.
 * @property {import("./parts.js").Button | null} next
 * @property {import("./parts.js").Finale | null} finale
 */

/**
 * @param {View} view
 * @param {import("./parts.js").Stage} stage
 */
export function draw({ number, progress, things, size, reminder, next, finale: ended }, stage) {
  const each = things.map((thing, index) => {
    const props = {
      class: "tk-touchable",
      style: `--x: ${thing.x}; --y: ${thing.y}`,
      "data-first": !thing.fixed && !thing.tag,
      ...spot(stage, `thing-${index}`),
    };
    return button(
      stage,
      thing,
      props,
      picture(stage, thing.picture),
      thing.tag && h("b", {}, thing.tag),
    );
  });
  const tray = {
    class: "tk-touch-tray",
    key: number,
    style: `--wide: ${size[0]}; --high: ${size[1]}`,
  };
  return h(
    "div",
    { class: "tk-quiz" },
    h("div", { role: "img", "aria-label": progress.label }, prizes(stage, "star", progress)),
    h("div", tray, each),
    h(
      "div",
      { class: "tk-side" },
      reminder && h("p", { class: "tk-reminder" }, reminder),
      next && goButton(stage, next),
      finale(stage, ended),
    ),
  );
}
