// An Astro Trash table: the planets round the Sun, and a console for each child at this screen.

import { h } from "../../frame/dom.js";
import { effects } from "../../frame/effects.js";
import { fly } from "../../frame/motion.js";
import { button, finale, findSpot, goButton, litter, picture, prizes } from "../../frame/parts.js";
import { consoleOf, dice } from "./console.js";
import { pressKey } from "./keys.js";

/**
 * @import { AstroScene } from "../../contract.js"
 * @import { Animate, Draw, Stage } from "../../frame/parts.js"
 */

/** @type {Draw<AstroScene>} */
export function draw(view, stage) {
  const children = view.finale ? 1 : view.consoles.length;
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
    view.finale
      ? h("div", { class: "tk-ending" }, finale(stage, view.finale))
      : view.consoles.map((own, index) => consoleOf(own, index, view, stage)),
  );
}

/** @type {Draw<AstroScene>} */
function sky(view, stage) {
  return h(
    "div",
    { class: "tk-sky" },
    h(
      "div",
      { class: "tk-orbit", style: `--top: ${view.planets.length % 2 ? 0.81 : 1}` },
      picture(stage, "sun", { class: "tk-sun", "data-spot": "sun" }),
      shortcut("sun", view, stage),
      view.start && goButton(stage, view.start),
      view.planets.map((_, seat) => planetOf(seat, view, stage)),
    ),
    view.call && h("strong", { class: "tk-call", key: view.call }, view.call),
  );
}

/**
 * A child who is alone at the screen may also tap the target itself. The console has the same
 * buttons, so keyboards and screen readers skip these.
 * @param {number | string} to
 * @param {AstroScene} view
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
 * @param {AstroScene} view
 * @param {Stage} stage
 */
function planetOf(seat, view, stage) {
  const planet = view.planets[seat];
  // Clockwise from the bottom, which puts each player's left neighbour on their left.
  // Above a row of consoles the sky is low, so four planets stand in its corners, clear of the Sun.
  const turn = view.planets.length === 4 && view.consoles.length > 2 ? 0.5 : 0;
  const angle = (2 * Math.PI * (seat - view.viewpoint + turn)) / view.planets.length;
  const place = `--x: ${(-Math.sin(angle)).toFixed(3)}; --y: ${Math.cos(angle).toFixed(3)}`;
  const pieces = planet.pieces.map((piece) => litter(stage, piece));
  const elsewhere = !view.consoles.some((own) => own.seat === seat);
  const launched = planet.launched && (planet.launched.length ? planet.launched : ["tick"]);
  return h(
    "div",
    { class: "tk-planet", style: place },
    h(
      "span",
      { class: "tk-globe", "data-spot": seat, role: "img", "aria-label": planet.label },
      picture(stage, `planet-${seat}`),
      pieces,
      picture(stage, `seat-${seat}`, { class: "tk-face" }),
      h("b", { class: "tk-count" }, pieces.length),
    ),
    h(
      "span",
      { class: "tk-name", "aria-hidden": true },
      h("b", { class: "tk-one-line" }, planet.name),
      prizes(stage, "trophy", planet),
    ),
    launched
      ? h(
          "span",
          { class: "tk-launched" },
          launched.map((name) => picture(stage, name)),
        )
      : elsewhere && view.playing && dice(planet, seat, stage),
    shortcut(seat, view, stage),
  );
}

/** @type {Animate<AstroScene>} */
export function animate({ flights, consoles, planets }, stage) {
  // Only the dice at this screen are heard, or robots would keep up a rattle.
  const thrown = consoles.filter(({ seat }) => {
    const { tumbling } = planets[seat];
    return !stage.previous(`tumbling ${seat}`, tumbling) && tumbling;
  });
  if (thrown.length) effects.dice();
  const flung = flights.filter(({ id }) => stage.isNew(id));
  if (flung.some(({ pieces }) => pieces.length)) effects.fling();
  for (const { from, to, pieces } of flung) {
    const pictures = pieces.map((colour) => stage.pictures[colour]);
    fly(stage.root, pictures, findSpot(stage.root, `${from}`), findSpot(stage.root, `${to}`));
  }
}

/**
 * @param {AstroScene} view
 * @param {Element} grip
 */
function consoleHolding({ consoles }, grip) {
  const seat = grip.closest(".tk-console")?.getAttribute("data-colour");
  return consoles.find((own) => `${own.seat}` === seat);
}

/** @type {import("../../frame/drag.js").Dragging<AstroScene>} */
export const dragging = {
  grips: '.tk-held, .tk-pile:not([data-count="0"])',
  places: ".tk-planet, .tk-sun, .tk-orbit > .tk-shortcut, .tk-target, .tk-launch",
  load: (grip) => grip.lastElementChild,
  take(view, grip) {
    const own = consoleHolding(view, grip);
    const piles = own?.piles ?? [];
    return piles.find((pile) => grip.matches(`[data-spot$="-${pile.picture}"]`))?.move;
  },
  put(view, grip, place) {
    const own = consoleHolding(view, grip);
    if (!own || own.question) return null;
    if (place.closest(".tk-console")) {
      const buttons = own.targets.length ? [own.send, ...own.targets] : [];
      const isOwn = consoleHolding(view, place) === own;
      return buttons.find(({ label }) => isOwn && label === place.getAttribute("aria-label"))?.move;
    }
    const to = place.querySelector(".tk-globe")?.getAttribute("data-spot") ?? "sun";
    return own.targets.find(({ move }) => `${move.to}` === to)?.move;
  },
};

export const onKey = pressKey;
