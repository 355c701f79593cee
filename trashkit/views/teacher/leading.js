// Leading a lesson: the plan that is being followed, and who is at which step.

import { h } from "../frame/dom.js";
import { picture } from "../frame/parts.js";
import { say } from "../frame/words.js";
import { beside, command, opens } from "./controls.js";
import { marks } from "./marks.js";
import { noted } from "./tables.js";

/**
 * @import { PlanPart, Followed, LeadingPart, LessonCard, StepCard } from "../contract.js"
 * @import { Draw, Place } from "./live.js"
 */

/** @type {Draw<LeadingPart>} */
export function leading({ followed, lessons, notebooks, listed, projected }, place) {
  return h(
    "div",
    { class: "tk-leading" },
    followed && following(followed, place),
    lessons.map((each) => lesson(each, place)),
    notebooks.map((each) => marks({ ...each, listed, projected }, place)),
  );
}

/** @type {Draw<Followed>} */
function following({ title, started, total, now, note, coming, day }, place) {
  const where = started ? `${say("{right} of {n}", { right: started, n: total })}: ${now}` : "";
  const next = [say("Next"), day && say("Day {n}", { n: day }), coming].filter(Boolean).join(" · ");
  return h(
    "section",
    { class: "tk-followed tk-flow", "aria-label": title },
    h("div", {}, h("h2", {}, title, h("small", {}, where)), h("p", {}, note)),
    h(
      "nav",
      { class: "tk-flow", "aria-label": say("Plan") },
      coming &&
        command(place, { do: "goto", item: started }, { key: "next", "data-next": true }, next),
      started > 1 &&
        command(place, { do: "goto", item: started - 2 }, { key: "back" }, say("Back")),
      command(place, { do: "follow", number: null }, { key: "stop" }, say("Put the plan away")),
    ),
  );
}

/** @type {Draw<LessonCard>} */
function lesson(card, place) {
  const { id, title, page, is_shown, open_to: n, together, steps } = card;
  const pace = together
    ? say("Held at step {n}", { n: `${n}` })
    : say("Open up to step {n}", { n: `${n}` });
  const show = { key: "show", "aria-pressed": is_shown };
  const opened = steps.find((each) => place.local.opened === `${id}/${each.id}`);
  return h(
    "section",
    { class: "tk-lesson", key: id, "aria-label": title },
    h(
      "header",
      { class: "tk-flow" },
      h("h2", {}, h("a", { href: page, target: "_blank", title: say("Teacher's page") }, title)),
      h("small", {}, n ? pace : say("Tap a step to set the pace.")),
      n && command(place, { do: "setpace", lesson: id }, { key: "free" }, say("Own pace")),
      command(place, { do: "show", lesson: is_shown ? "" : id }, show, say("Show me first")),
    ),
    is_shown &&
      h("p", {}, say("Play it on the projector. Nothing is recorded, and the tablets wait.")),
    h(
      "ol",
      {},
      steps.map((each, index) => step(id, each, index, place)),
    ),
    opened && stepMenu(id, opened, place),
  );
}

/**
 * @param {string} lesson
 * @param {StepCard} card
 * @param {number} index
 * @param {Place} place
 */
function step(lesson, { id, title, is_open, children }, index, place) {
  const needy = children.filter(([, , note]) => note === "stuck" || note === "needs help");
  const faces = children.map(([name, face, note]) =>
    picture(place, face, { key: name, title: `${name} ${noted(note)}`, "data-note": note }),
  );
  return h(
    "li",
    { key: id, "data-shut": !is_open },
    h(
      "button",
      opens(place, `${lesson}/${id}`),
      h("b", {}, `${index + 1}. ${title}`),
      h(
        "span",
        { class: "tk-flow" },
        faces,
        children.length > 0 && h("strong", {}, children.length),
      ),
      needy.length > 0 && h("em", {}, needy.map(([name]) => name).join(", ")),
    ),
  );
}

/**
 * @param {string} lesson
 * @param {StepCard} card
 * @param {Place} place
 */
function stepMenu(lesson, { id: step, title, revealed, children }, place) {
  const reveal = revealed ? say("Hide the answer") : say("Reveal the answer");
  return h(
    "div",
    { class: "tk-dropdown tk-flow", role: "group", "aria-label": title },
    command(place, { do: "setpace", lesson, step, together: true }, {}, say("Hold everyone here")),
    command(place, { do: "setpace", lesson, step }, {}, say("Open steps up to here")),
    revealed !== null &&
      command(place, { do: "reveal", step: `${lesson}/${step}`, on: !revealed }, {}, reveal),
    h("small", {}, children.map(([name]) => name).join(", ")),
  );
}

/** @type {Draw<PlanPart>} */
export function plan({ items, started, to_print }, place) {
  const order = items.map((_, index) => index);
  const each = items.map(([day, work, note], at) => {
    const others = order.filter((other) => other !== at);
    const earlier = [...others.slice(0, at - 1), at, ...others.slice(at - 1)];
    /** @type {(label: string) => import("../frame/dom.js").Props} */
    const named = (label) => ({ key: label, "aria-label": `${label}: ${at + 1}` });
    return h(
      "li",
      { "data-done": at < started },
      h("b", {}, at + 1, day > 0 && h("small", {}, say("Day {n}", { n: day }))),
      h(
        "div",
        {},
        work.map((line) => h("strong", {}, line)),
        h("small", {}, note),
      ),
      at > 0 && command(place, { order: earlier }, named(say("Earlier")), say("Earlier")),
      command(place, { order: others }, named(say("Take out")), say("Take out")),
    );
  });
  return h(
    "div",
    { class: "tk-plan" },
    each.length
      ? h("ol", {}, each)
      : h("p", {}, say("Choose an activity at the side, and add it.")),
    each.length > 0 && beside(to_print, say("Print it, with the QR code")),
  );
}
