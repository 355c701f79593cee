// Four keys for each child at a shared keyboard. They only press the console's own buttons.

import { h } from "../../frame/dom.js";
import { picture } from "../../frame/parts.js";

/** @typedef {"roll" | "choose" | "take" | "ditch"} Job */

/** @type {Job[]} */
const JOBS = ["roll", "choose", "take", "ditch"];
const PILES_AND_TARGETS = '.tk-pile:not([data-count="0"]), .tk-junk .tk-target';
const KEYS = [
  ["q", "w", "e", "r"],
  ["u", "i", "o", "p"],
  ["z", "x", "c", "v"],
  ["h", "j", "k", "l"],
  ["arrowleft", "arrowup", "arrowdown", "arrowright"],
];
/** @type {Record<string, string>} */
const ARROWS = { arrowleft: "←", arrowup: "↑", arrowdown: "↓", arrowright: "→" };

/**
 * @param {number} child
 * @param {Job} job
 * @param {import("../../frame/parts.js").Stage} stage
 */
export function keycap(child, job, stage) {
  const key = KEYS[child][JOBS.indexOf(job)];
  const sign = (job === "choose" || job === "take") && picture(stage, job);
  return h("kbd", { "aria-hidden": true, "data-key": ARROWS[key] ?? key.toUpperCase() }, sign);
}

/**
 * "Choose" moves a ring over the piles that have junk, and the targets; "take" presses it.
 * @param {KeyboardEvent} event
 * @param {import("../../frame/parts.js").Stage} stage
 */
export function pressKey({ key, repeat }, { root }) {
  const child = KEYS.findIndex((keys) => keys.includes(key.toLowerCase()));
  const own = root.querySelectorAll(".tk-console")[child];
  if (!own) return false;
  if (repeat) return true;
  const job = JOBS[KEYS[child].indexOf(key.toLowerCase())];
  const ringed = own.querySelector("[data-ring]");
  if (job === "choose") {
    const stops = [
      ...own.querySelectorAll(own.querySelector(".tk-answer") ? ".tk-answer" : PILES_AND_TARGETS),
    ];
    const next = stops[((ringed ? stops.indexOf(ringed) : -1) + 1) % stops.length];
    ringed?.removeAttribute("data-ring");
    next?.setAttribute("data-ring", "");
    return true;
  }
  const pressed = {
    roll: own.querySelector(".tk-roll, .tk-held"),
    take: ringed,
    ditch: own.querySelector(".tk-target[data-ring]") ?? own.querySelector(".tk-target"),
  }[job];
  if (pressed instanceof HTMLElement) pressed.click();
  return true;
}
