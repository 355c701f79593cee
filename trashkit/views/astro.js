// An Astro Trash table: the planets round the Sun, and a console for each child at this screen.

import { keycap, pressKey } from "./astro-keys.js";
import { h } from "./dom.js";
import { fly } from "./motion.js";
import { button, finale, findSpot, goButton, picture, prizes } from "./parts.js";

/**
 * @typedef {import("./parts.js").Button} Button
 * @typedef {import("./parts.js").Stage} Stage
 *
 * @typedef {object} Planet
 * @property {string} name
 * @property {string} label
 * @property {{colour: string, x: number, y: number, size: number}[]} pieces
 * @property {number} won
 * @property {number} to_win
 * @property {string[]} dice
 * @property {boolean} tumbling
 * @property {string[] | null} launched In Together, what is waiting for the beat to end.
 *
 * @typedef {object} Console
 * @property {number} seat
 * @property {string} label
 * @property {string} reading
 * @property {Button} roll
 * @property {(Button & {count: number})[]} piles
 * @property {Button & {pieces: string[]}} held
 * @property {(Button & {move: {to: number | string}})[]} targets
 *
 * @typedef {object} View
 * @property {number} viewpoint The seat at the bottom of the sky.
 * @property {boolean} playing
 * @property {boolean} together
 * @property {string | null} call
 * @property {Button | null} start
 * @property {Planet[]} planets
 * @property {Console[]} consoles
 * @property {{id: number, from: number, to: number | string, pieces: string[]}[]} flights
 * @property {import("./parts.js").Finale | null} finale
 */

/**
 * @param {View} view
 * @param {Stage} stage
 */
export function draw(view, stage) {
  const children = view.consoles.length;
  return h(
    "div",
    {
      class: "tk-astro",
      style: `--children: ${children || 1}`,
      "data-children": children,
      "data-crowd": children > 2,
      "data-playing": view.playing,
    },
    sky(view, stage),
    view.consoles.map((own, index) => consoleOf(own, index, view, stage)),
  );
}

/**
 * @param {View} view
 * @param {Stage} stage
 */
function sky(view, stage) {
  return h(
    "div",
    { class: "tk-sky" },
    h(
      "div",
      { class: "tk-orbit", style: `--top: ${view.planets.length % 2 ? 0.81 : 1}` },
      picture(stage, "sun", { class: "tk-sun", "data-spot": "sun" }),
      shortcut("sun", view, stage),
      view.planets.map((_, seat) => planetOf(seat, view, stage)),
    ),
    view.call && h("strong", { class: "tk-call", key: view.call }, view.call),
    view.start && goButton(stage, view.start),
    finale(stage, view.finale),
  );
}

/**
 * A child who is alone at the screen may also tap the target itself. The console has the same
 * buttons, so keyboards and screen readers skip these.
 * @param {number | string} to
 * @param {View} view
 * @param {Stage} stage
 */
function shortcut(to, { consoles }, stage) {
  const target = consoles.length === 1 && consoles[0].targets.find(({ move }) => move.to === to);
  return (
    target && button(stage, target, { class: "tk-shortcut", tabindex: -1, "aria-hidden": true })
  );
}

/**
 * @param {number} seat
 * @param {View} view
 * @param {Stage} stage
 */
function planetOf(seat, view, stage) {
  const planet = view.planets[seat];
  // Clockwise from the bottom, which puts each player's left neighbour on their left.
  const angle = (2 * Math.PI * (seat - view.viewpoint)) / view.planets.length;
  const place = `--x: ${(-Math.sin(angle)).toFixed(3)}; --y: ${Math.cos(angle).toFixed(3)}`;
  const pieces = planet.pieces.map(({ colour, x, y, size }) => {
    const style = `left: ${x}%; top: ${y}%; width: ${size}%`;
    return picture(stage, colour, { class: "tk-litter", key: colour, style });
  });
  const elsewhere = !view.consoles.some((own) => own.seat === seat);
  const launched = planet.launched && (planet.launched.length ? planet.launched : ["tick"]);
  return h(
    "div",
    { class: "tk-planet", style: place, role: "img", "aria-label": planet.label },
    h(
      "span",
      { class: "tk-globe", "data-spot": seat },
      picture(stage, `planet-${seat}`),
      pieces,
      picture(stage, `seat-${seat}`, { class: "tk-face" }),
      h("b", { class: "tk-count" }, pieces.length),
    ),
    h("span", { class: "tk-name" }, h("b", {}, planet.name), prizes(stage, "trophy", planet)),
    launched
      ? h(
          "span",
          { class: "tk-launched" },
          launched.map((name) => picture(stage, name)),
        )
      : elsewhere && view.playing && dice(planet, stage),
    shortcut(seat, view, stage),
  );
}

/**
 * @param {Planet} planet
 * @param {Stage} stage
 */
function dice({ dice, tumbling }, stage) {
  const each = dice.map((face) => picture(stage, face));
  return h("span", { class: "tk-dice", "data-tumbling": tumbling }, each);
}

/**
 * @param {Console} own
 * @param {number} index
 * @param {View} view
 * @param {Stage} stage
 */
function consoleOf(own, index, view, stage) {
  const planet = view.planets[own.seat];
  const piles = own.piles.map((pile) => {
    const pieces = Array.from({ length: pile.count }, () => picture(stage, pile.picture));
    const style = `--across: ${Math.ceil(Math.sqrt(pile.count)) || 1}`;
    return button(
      stage,
      pile,
      { class: "tk-pile", style, repeats: true, "data-count": pile.count },
      pieces,
    );
  });
  const held = own.held.pieces.map((colour) => picture(stage, colour));
  const targets = own.targets.map((target) => {
    const content = [
      own.targets.length < 2 && picture(stage, "arrow"),
      picture(stage, target.picture),
    ];
    return button(stage, target, { class: "tk-target", key: target.picture }, content);
  });
  const rolled = Boolean(own.reading);
  const roll = { ...own.roll, label: `${own.roll.label}. ${own.reading}` };
  return h(
    "div",
    {
      class: "tk-console",
      role: "group",
      "aria-label": own.label,
      "data-colour": own.seat,
      "data-done": Boolean(planet.launched),
    },
    h(
      "div",
      { class: "tk-owner" },
      picture(stage, `seat-${own.seat}`, { class: "tk-face" }),
      h("b", {}, planet.name),
      keycap(index, "choose", stage),
      keycap(index, "take", stage),
    ),
    h(
      "div",
      { class: "tk-tray", role: "img", "aria-label": own.reading || own.roll.label },
      dice(planet, stage),
    ),
    h("div", { class: "tk-junk" }, piles),
    h(
      "div",
      { class: "tk-launch" },
      held.length > 0 && button(stage, own.held, { class: "tk-held" }, held),
      targets,
      held.length > 0 && keycap(index, "ditch", stage),
      held.length === 0 &&
        button(
          stage,
          roll,
          {
            class: "tk-roll",
            "data-first": view.playing,
            "data-ready": view.playing && !rolled && !planet.tumbling && !view.together,
          },
          picture(stage, planet.launched ? "tick" : own.roll.picture),
          own.roll.label,
          keycap(index, "roll", stage),
        ),
    ),
  );
}

/**
 * @param {View} view
 * @param {Stage} stage
 */
export function animate({ flights }, stage) {
  for (const { id, from, to, pieces } of flights) {
    if (!stage.isNew(id)) continue;
    const pictures = pieces.map((colour) => stage.pictures[colour]);
    fly(stage.root, pictures, findSpot(stage.root, `${from}`), findSpot(stage.root, `${to}`));
  }
}

export const onKey = pressKey;
