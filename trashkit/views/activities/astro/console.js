// One child's own dice, junk and targets.

import { h } from "../../frame/dom.js";
import { button, picture, pictured, spot } from "../../frame/parts.js";
import { answers } from "../../frame/question.js";
import { keycap } from "./keys.js";

/**
 * @import { AstroScene, Console, Planet } from "../../contract.js"
 * @import { Stage } from "../../frame/parts.js"
 */

/**
 * @param {Planet} planet
 * @param {number} seat
 * @param {Stage} stage
 */
export function dice({ dice, tumbling }, seat, stage) {
  const each = dice.map((face, index) => picture(stage, face, spot(stage, `die-${seat}-${index}`)));
  return h("span", { class: "tk-dice", "data-tumbling": tumbling }, each);
}

/**
 * @param {Console} own
 * @param {number} child Which of the children at this screen it is, for their keys.
 * @param {AstroScene} view
 * @param {Stage} stage
 */
export function consoleOf(own, child, view, stage) {
  const { seat } = own;
  const planet = view.planets[seat];
  const piles = own.piles.map((pile) => {
    const pieces = Array.from({ length: pile.count }, () => picture(stage, pile.picture));
    const style = `--across: ${Math.ceil(Math.sqrt(pile.count)) || 1}`;
    const props = { class: "tk-pile", style, repeats: true, "data-count": pile.count };
    return button(
      stage,
      pile,
      { ...props, ...spot(stage, `pile-${seat}-${pile.picture}`) },
      pieces,
    );
  });
  const targets = own.targets.map((target) =>
    pictured(stage, target, { class: "tk-target", key: target.picture, "data-first": true }),
  );
  const group = { role: "group", "aria-label": own.label };
  const tray = own.reading ? { role: "img", "aria-label": own.reading } : {};
  return h(
    "div",
    { class: "tk-console", ...group, "data-colour": seat, "data-done": Boolean(planet.launched) },
    h(
      "div",
      { class: "tk-owner" },
      picture(stage, `seat-${seat}`, { class: "tk-face" }),
      h("b", { class: "tk-one-line" }, planet.name),
      keycap(child, "choose", stage),
      keycap(child, "take", stage),
      pictured(stage, own.hint, { class: "tk-help" }),
    ),
    // The raccoon has one bubble for everyone, so a child's open question stays with them.
    own.question
      ? h("div", { class: "tk-tray tk-own-question" }, own.question.prompt)
      : h("div", { class: "tk-tray", ...tray }, dice(planet, seat, stage)),
    h("div", { class: "tk-junk", ...spot(stage, `junk-${seat}`) }, own.choosing ? targets : piles),
    h(
      "div",
      { class: "tk-launch", ...spot(stage, `launch-${seat}`) },
      launcher(own, child, view, stage),
    ),
  );
}

/**
 * The bottom row holds whatever comes next: a question, the targets, or the roll.
 * @param {Console} own
 * @param {number} child
 * @param {AstroScene} view
 * @param {Stage} stage
 */
function launcher(own, child, view, stage) {
  if (own.question) return [answers(own.question, stage)];
  if (own.held.pieces.length) {
    const held = own.held.pieces.map((colour) => picture(stage, colour));
    const icons = [picture(stage, "arrow"), picture(stage, own.send.picture)];
    const send = button(
      stage,
      own.send,
      { class: "tk-target" },
      icons,
      keycap(child, "ditch", stage),
    );
    return [button(stage, own.held, { class: "tk-held" }, held), !own.choosing && send];
  }
  const { tumbling, launched } = view.planets[own.seat];
  const ready = view.playing && !view.together && !own.reading && !tumbling;
  const roll = { ...own.roll, label: `${own.roll.label}. ${own.reading}` };
  const props = { class: "tk-roll", "data-first": view.playing, "data-ready": ready };
  const icon = picture(stage, launched ? "tick" : roll.picture);
  return [button(stage, roll, props, icon, own.roll.label, keycap(child, "roll", stage))];
}
