// The teacher's report: children by skills, habits to treat, checks, and each child in words.

import { h } from "../frame/dom.js";
import { picture } from "../frame/parts.js";
import { table, tableRow } from "../frame/tables.js";
import { say } from "../frame/words.js";
import { beside, command, opens } from "./controls.js";
import { homework } from "./homework.js";
import { marks } from "./marks.js";

/**
 * @import { HabitToTreat, ReportPart, SkillCell } from "../contract.js"
 * @import { Draw } from "./live.js"
 */

/** @returns {Record<string, string>} */
const statuses = () => ({
  secure: say("secure"),
  nearly: say("nearly secure"),
  learning: say("being learnt"),
});

/** @type {Draw<ReportPart>} */
export function report(state, place) {
  const { skills, habits, checks, columns, rows, links, sheets, notes, listed } = state;
  /** @param {[string, string]} link */
  const download = ([label, href]) => h("a", { class: "tk-pill", href, download: "" }, label);
  return h(
    "div",
    { class: "tk-report" },
    h(
      "nav",
      { class: "tk-flow", "aria-label": say("Report") },
      command(place, { do: "makegroups" }, { "data-go": true }, say("Make groups from this")),
      beside(notes, say("Notes for families")),
      links.map(download),
    ),
    h(
      "p",
      {},
      say(
        "For your eyes only. It is drawn from first tries and hints, and not from wins, which are luck.",
      ),
    ),
    homework(listed, place),
    state.notebooks.map((each) => marks({ ...each, listed }, place)),
    skills.length > 0 && grid(state, place),
    habits.length > 0 &&
      part(
        say("Habits to treat"),
        habits.map((each) => habit(each, place)),
      ),
    checks.map(({ title, verdict, columns, rows }) =>
      part(title, [h("p", {}, verdict), table(columns, rows.map(row))]),
    ),
    rows.length > 0 && part(say("Each child in words"), [table(columns, rows.map(row))]),
    h("nav", { class: "tk-flow", "aria-label": "CSV" }, h("b", {}, "CSV"), sheets.map(download)),
  );
}

/**
 * @param {string} title
 * @param {import("../frame/dom.js").Described[]} content
 */
function part(title, content) {
  return h("section", { key: title, "aria-label": title }, h("h2", {}, title), content);
}

/** @param {(string | number)[]} cells */
function row([child, ...cells]) {
  const rest = cells.map((cell) => h("td", {}, cell));
  return tableRow(child, rest);
}

/** @type {Draw<ReportPart>} */
function grid({ skills, grid: children }, place) {
  const head = [say("child"), ...skills];
  const body = children.flatMap(({ name, picture: face, cells }) => {
    const each = cells.map(({ status, right, tries }, at) => {
      const named = { "data-status": status, title: statuses()[status] };
      const tally = h(
        "button",
        { ...opens(place, `${at} ${name}`), ...named },
        `${right}/${tries}`,
      );
      return h("td", {}, tries > 0 && tally);
    });
    const child = h("span", {}, picture(place, face), name);
    const at = cells.findIndex((_, index) => place.local.opened === `${index} ${name}`);
    const behind = at < 0 ? [] : [tries(skills[at], cells[at], head.length)];
    return [tableRow(child, each, name), ...behind];
  });
  const key = Object.entries(statuses()).map(([status, words]) =>
    h("span", { "data-status": status }, words),
  );
  const how = say("First tries right and unaided, out of the latest. Tap a cell to see them.");
  return part(say("Skills"), [
    h("p", { class: "tk-key" }, key, how),
    h("div", { class: "tk-grid", tabindex: 0 }, table(head, body)),
  ]);
}

/**
 * @param {string} skill
 * @param {SkillCell} cell
 * @param {number} colspan
 */
function tries(skill, { status, latest }, colspan) {
  const each = latest.map(([asked, isRight]) =>
    h("span", { "data-right": isRight }, `${asked} ${isRight ? "✓" : "✗"}`),
  );
  const about = `${skill}: ${statuses()[status]}. ${say("The latest tries, by their right answers:")}`;
  return h("tr", { class: "tk-behind" }, h("td", { colspan }, h("p", {}, about, each)));
}

/** @type {Draw<HabitToTreat>} */
function habit({ text, names, step, step_title, to_send: pupils }, place) {
  const send = say("Send {step}", { step: step_title });
  return h(
    "p",
    { class: "tk-habit", key: text },
    h("span", {}, h("b", {}, names), `: ${text}`),
    pupils.length
      ? command(place, { do: "sendstep", step, pupils }, { "data-go": true }, send)
      : h("em", {}, say("A step is waiting on their next device.")),
  );
}
