// The pieces that every view is made from.

import { h } from "./dom.js";

/**
 * @import { Button, Finale, Litter, Score, ViewMove } from "../contract.js"
 * @import { Child, Described, Props } from "./dom.js"
 * @typedef {{pictures: Record<string, string>}} Gallery
 *
 * @typedef {object} Stage What the board gives a view.
 * @property {HTMLElement} root
 * @property {Record<string, string>} pictures
 * @property {(move: ViewMove) => void} send
 * @property {(id: number) => boolean} isNew True once for each event that arrives while watching.
 * @property {<T>(name: string, value: T) => T} previous What was last given under this name, or
 *   at first the value itself. It tells a view what has changed.
 * @property {(text: string) => void} say Speaks, and makes no move.
 * @property {{spot: string, tag: string}} pointing Where the coach points, and what shows there.
 */

/**
 * @template S A scene, or a part of one.
 * @typedef {(view: S, stage: Stage) => Described} Draw
 */

/**
 * @template S
 * @typedef {(view: S, stage: Stage, cause: import("./board.js").Cause) => void} Animate Motion and
 *   sound, after drawing.
 */

/**
 * @param {Gallery} stage
 * @param {string} name
 * @param {Props} [props]
 */
export function picture(stage, name, props = {}) {
  const classes = `tk-picture ${props.class ?? ""}`;
  return h("span", { ...props, class: classes, "aria-hidden": true, svg: stage.pictures[name] });
}

/**
 * @param {Stage} stage
 * @param {Button} described
 * @param {Props} props
 * @param {...Child} children
 */
export function button(stage, { label, move }, props, ...children) {
  const tap = () => stage.send(move);
  return h("button", { "aria-label": label, tap, ...props }, ...children);
}

/** @type {typeof button} One that shows its own picture first. */
export function pictured(stage, described, props, ...children) {
  return button(stage, described, props, picture(stage, described.picture), ...children);
}

/**
 * The green button that always means "go on".
 * @param {Stage} stage
 * @param {Button} described
 */
export function goButton(stage, described) {
  const props = { class: "tk-go", "data-first": true, "data-wants-focus": true };
  return pictured(stage, described, props, h("span", {}, described.label));
}

/**
 * A row of prizes, with those still to win as outlines.
 * @param {Gallery} stage
 * @param {string} prize
 * @param {Score} tally
 */
export function prizes(stage, prize, { won, to_win }) {
  const each = Array.from({ length: to_win }, (_, index) =>
    picture(stage, prize, { class: index < won ? "tk-won" : "tk-unwon" }),
  );
  return h("span", { class: "tk-prizes" }, each);
}

/** @type {(stage: Gallery, piece: Litter) => Described} One piece of junk on a planet. */
export function litter(stage, { colour, x, y, size }) {
  const style = `left: ${x}%; top: ${y}%; width: ${size}%`;
  return picture(stage, colour, { class: "tk-litter", key: colour, style });
}

/** @param {string} text Its style makes room for so many letters on a line. */
export const longestWord = (text) => Math.max(...text.split(" ").map((word) => word.length));

/**
 * @param {Stage} stage
 * @param {Finale | null} [described]
 */
export function finale(stage, described) {
  if (!described) return null;
  const faces = [...described.pictures, described.prize].map((name) => picture(stage, name));
  return h(
    "div",
    { class: "tk-finale tk-paper" },
    h("div", { class: "tk-finale-faces" }, faces),
    h("strong", {}, described.title),
    described.next && goButton(stage, described.next),
  );
}

/**
 * @param {Element} within
 * @param {string} name
 */
export function findSpot(within, name) {
  return within.querySelector(`[data-spot="${name}"]`);
}

/**
 * Attributes for a place that the coach can point at, and that cards can travel to.
 * @param {Stage} stage
 * @param {string} name
 */
export function spot({ pointing }, name) {
  const pointed = pointing.spot === name;
  return {
    "data-spot": name,
    "data-pointed": pointed,
    "data-long-tag": pointed && pointing.tag.length > 3,
    "data-tag": (pointed && pointing.tag) || null,
  };
}
