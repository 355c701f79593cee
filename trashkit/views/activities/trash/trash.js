// A Trash table: everyone in small, the piles, and the mat of the seat in play.

import { h } from "../../frame/dom.js";
import { effects } from "../../frame/effects.js";
import { shake, travel } from "../../frame/motion.js";
import { button, finale, findSpot, picture, prizes, spot } from "../../frame/parts.js";
import { answers } from "../../frame/question.js";
import { luckStory } from "./luck.js";
import { oddsPanel } from "./odds.js";

/**
 * @import { SmallSeat, TrashScene } from "../../contract.js"
 * @import { Animate, Draw, Stage } from "../../frame/parts.js"
 */

/** @type {WeakMap<Stage, number>} How many cards have been placed, one after another. */
const chains = new WeakMap();

/** @type {Draw<TrashScene>} */
export function draw(view, stage) {
  if (view.luck) return luckStory(view.luck, stage);
  const seats = view.seats.map((seat, index) => smallSeat(seat, index, view, stage));
  return h(
    "div",
    {
      class: "tk-trash",
      style: `--rows: ${Math.ceil(view.mat.slots.length / view.mat.columns)}`,
      "data-waiting": view.waiting,
      "data-crowd": seats.length > 4,
      "data-long": view.mat.columns > 5 && view.mat.columns === view.mat.slots.length,
    },
    seats.length > 1 && h("div", { class: "tk-seats" }, seats),
    h(
      "div",
      { class: "tk-side" },
      aside(view, stage) ?? piles(view, stage),
      finale(stage, view.finale),
    ),
    mat(view, stage),
    oddsPanel(view, stage),
  );
}

/**
 * A card with both its sides, so that it can turn over.
 * @param {Stage} stage
 * @param {string} face
 */
function card(stage, face) {
  const back = face !== "back" && picture(stage, "back", { class: "tk-reverse" });
  // The face comes last, since WebKit with no compositor draws both sides, in order.
  return h("span", { class: "tk-card", key: face }, back, picture(stage, face));
}

/**
 * The coach's question takes the place of the piles until it is answered.
 * @param {TrashScene} view
 * @param {Stage} stage
 */
function aside({ question, skip }, stage) {
  if (!question || !skip) return null;
  const onward = button(
    stage,
    skip,
    { class: "tk-quiet tk-skip" },
    skip.label,
    picture(stage, skip.picture),
  );
  return h(
    "div",
    { class: "tk-aside tk-flow" },
    picture(stage, "raccoon"),
    answers(question, stage),
    onward,
  );
}

/**
 * @param {SmallSeat} seat
 * @param {number} index
 * @param {TrashScene} view
 * @param {Stage} stage
 */
function smallSeat(seat, index, view, stage) {
  const cards = seat.cards.map((card) => {
    const state = card && (card.home ? "home" : "astray");
    return h("i", { "data-up": state }, card && (card.label.length > 3 ? "•" : card.label));
  });
  const across = Math.max(5, Math.ceil(cards.length / 2));
  return h(
    "div",
    {
      class: "tk-seat",
      role: "img",
      "aria-label": seat.label,
      "data-turn": index === view.mat.seat,
    },
    picture(stage, `seat-${index}`, { class: "tk-face" }),
    h(
      "span",
      { class: "tk-who" },
      h("b", { class: "tk-one-line" }, seat.name),
      prizes(stage, "star", seat),
    ),
    h("span", { class: "tk-small-mat", style: `--across: ${across}` }, cards),
  );
}

/** @type {Draw<TrashScene>} */
function piles({ stock, bin, hand, waiting, finale: ended }, stage) {
  const canTake = !waiting && !hand;
  const held = hand && {
    "aria-label": hand.label,
    tap: () => stage.say(hand.spoken),
  };
  return h(
    "div",
    { class: "tk-piles", "data-holding": Boolean(hand), inert: Boolean(ended) },
    button(
      stage,
      stock,
      { class: "tk-stock", "data-first": true, "data-grip": canTake, ...spot(stage, "stock") },
      card(stage, stock.picture),
      stock.draws > 0 && h("span", { class: "tk-tag", style: "--letters: 1" }, stock.draws),
    ),
    h(
      hand ? "button" : "div",
      { class: "tk-hand", "data-grip": !waiting && Boolean(hand), ...held, ...spot(stage, "hand") },
      hand && card(stage, hand.picture),
    ),
    button(
      stage,
      bin,
      { class: "tk-bin", "data-grip": canTake && bin.cards.length > 0, ...spot(stage, "bin") },
      bin.cards.map((face) => card(stage, face)),
      picture(stage, "bin", { class: "tk-bin-sign" }),
    ),
  );
}

/** @type {Draw<TrashScene>} */
function mat({ mat, seats, round }, stage) {
  const slots = mat.slots.map((slot, index) => {
    const place = spot(stage, `slot-${index + 1}`);
    const label = place["data-tag"] ? `${place["data-tag"]}. ${slot.label}` : slot.label;
    return button(
      stage,
      { ...slot, label },
      { class: "tk-slot", "data-up": slot.up, ...place },
      card(stage, slot.picture),
      slot.tag && h("span", { class: "tk-tag", style: `--letters: ${slot.tag.length}` }, slot.tag),
    );
  });
  const grid = `--columns: ${mat.columns}`;
  return h(
    "div",
    { class: "tk-mat", role: "group", "aria-label": mat.label, "data-colour": mat.seat % 4 },
    h(
      "div",
      { class: "tk-owner", key: mat.seat },
      picture(stage, `seat-${mat.seat}`, { class: "tk-face" }),
      h("b", { class: "tk-one-line" }, seats[mat.seat].name),
      prizes(stage, "star", seats[mat.seat]),
      round && h("small", {}, round),
    ),
    mat.columns > 8 && h("p", { class: "tk-turn-screen" }, mat.turn_screen),
    h(
      "div",
      { class: "tk-slots-room", "data-scrolls": mat.columns > 5 && slots.length > 12 },
      h(
        "div",
        { class: "tk-slots", key: mat.seat, style: grid, "data-columns": mat.columns },
        slots,
      ),
    ),
  );
}

/** @type {Animate<TrashScene>} */
export function animate({ event }, stage, { droppedAt }) {
  if (!stage.isNew(event.id)) return;
  if (event.shake) return shake(findSpot(stage.root, event.shake));
  const [first] = event.trips;
  const chain = first?.to.startsWith("slot") ? (chains.get(stage) ?? 0) + 1 : 0;
  chains.set(stage, chain);
  if (chain) effects.chain(chain);
  else if (first) effects.flip();
  event.trips.forEach((trip, index) => {
    // A card that was dragged goes on from where it was dropped.
    const from = (index === 0 && droppedAt) || findSpot(stage.root, trip.from);
    travel(topCard(findSpot(stage.root, trip.to)), from, trip.flip);
  });
}

/** @param {Element | null} pile */
function topCard(pile) {
  return [...(pile?.querySelectorAll(".tk-card") ?? [])].at(-1) ?? null;
}

/** @type {import("../../frame/drag.js").Dragging<TrashScene>} */
export const dragging = {
  grips: "[data-grip]",
  places: ".tk-slot, .tk-bin, .tk-hand, .tk-mat",
  load: topCard,
  take({ stock, bin }, grip) {
    if (grip.matches(".tk-stock")) return stock.move;
    return grip.matches(".tk-bin") ? bin.move : null;
  },
  put({ hand, bin, mat }, grip, place) {
    // A card from the pile travels face down, so where it was dropped is not the child's answer.
    if (!hand || grip.matches(".tk-stock")) return null;
    if (place.matches(".tk-bin")) return bin.move;
    return mat.slots.find((_, index) => place.matches(`[data-spot="slot-${index + 1}"]`))?.move;
  },
};

/**
 * Arrow keys walk the piles and the slots.
 * @param {KeyboardEvent} event
 * @param {Stage} stage
 */
export function onKey({ key }, { root }) {
  const across = Number(root.querySelector(".tk-slots")?.getAttribute("data-columns"));
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across }[key];
  if (!step) return false;
  const stops = [...root.querySelectorAll(".tk-side button:not([inert] *), .tk-slot")];
  const from = document.activeElement ? stops.indexOf(document.activeElement) : -1;
  const firstSlot = stops.findIndex((stop) => stop.matches(".tk-slot"));
  const to = from < firstSlot && key === "ArrowDown" ? firstSlot : Math.max(0, from + step);
  const stop = stops[to];
  if (stop instanceof HTMLElement) stop.focus();
  return true;
}
