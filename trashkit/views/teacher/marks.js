// A class at a notebook: pupils by exercises, who is stuck, and the commonest wrong answers.

import { h } from "../frame/dom.js";
import { picture } from "../frame/parts.js";
import { table, tableRow } from "../frame/tables.js";
import { say } from "../frame/words.js";
import { beside, command, opens, pill } from "./controls.js";

/**
 * @import { ListedPupils, CommonMistake, ExerciseColumn, MarkCell } from "../contract.js"
 * @import { MarkGrid, MarkRow, NotebookOverview } from "../contract.js"
 * @import { Draw, Place } from "./live.js"
 *
 * @typedef {MarkGrid & Partial<NotebookOverview> & {listed: ListedPupils, projected?: string}} Grid
 *   The optional parts are there while it is being done.
 */

const SIGNS = { right: "✓", wrong: "✗", blank: "" };
const MOST_LISTED = 4;
const QUIET_MINUTES = 5;

const results = () => ({ right: say("correct"), wrong: say("wrong"), blank: say("blank") });
const reported = () => say("as reported by the pupil's computer");

/**
 * @param {ListedPupils} listed
 * @param {number} pupil
 */
export const nameOf = ({ pupils }, pupil) => pupils.find(([id]) => id === pupil)?.[1] ?? "";

/** @type {Draw<Grid>} */
export function marks(grid, place) {
  const { id, title, exercises, rows } = grid;
  const columns = exercises.map((column, n) => {
    const named = { title: column.question, "aria-label": say("Exercise {n}", { n: n + 1 }) };
    const props = { ...opens(place, `${id}/${column.id}`), ...named };
    return h("button", props, n + 1, column.is_reported && "†");
  });
  const head = [null, ...columns, say("Total")];
  const body = rows.map((each) => row(grid, each, place));
  const totals = exercises.map(({ right }) => h("td", {}, right));
  const key = [
    say("A number counts the tries. Tap an exercise, a mark or a name."),
    exercises.some(({ is_reported }) => is_reported) && `† ${say("Code:")} ${reported()}.`,
  ];
  return h(
    "section",
    { class: "tk-marks", key: id, "aria-label": title },
    h("header", {}, h("h2", {}, title), h("small", {}, key.filter(Boolean).join(" "))),
    h(
      "div",
      { class: "tk-mark-grid", tabindex: 0 },
      table(head, body, tableRow(say("Total"), totals)),
    ),
    h("div", { class: "tk-beside-marks" }, panels(grid, place)),
  );
}

/**
 * @param {Grid} grid
 * @param {MarkRow} row
 * @param {Place} place
 */
function row({ id, exercises, quiet, listed }, { pupil, cells }, place) {
  const [, name, face] = listed.pupils.find(([each]) => each === pupil) ?? [0, "", ""];
  const each = cells.map(({ result, tries }, n) => {
    const count = tries > 1 ? `, ${say("tries: {n}", { n: tries })}` : "";
    const label = `${name}, ${n + 1}: ${results()[result]}${count}`;
    const props = { ...opens(place, `${id} ${pupil} ${exercises[n].id}`), "aria-label": label };
    const mark = h("button", props, SIGNS[result], tries > 1 && h("small", {}, tries));
    return h("td", { "data-result": result }, result !== "blank" && mark);
  });
  const minutes = quiet?.find(([who]) => who === pupil)?.[1] ?? 0;
  const silence = say("no check for {n} min", { n: minutes });
  const who = h("button", opens(place, `${id} ${pupil}`), picture(place, face), name);
  const tally = h(
    "td",
    { class: "tk-tally" },
    cells.filter(({ result }) => result === "right").length,
    minutes >= QUIET_MINUTES && h("small", {}, silence),
  );
  return tableRow(who, [...each, tally], pupil);
}

/**
 * @param {string} title
 * @param {...import("../frame/dom.js").Child} content
 */
const panel = (title, ...content) =>
  h("div", { key: title, role: "group", "aria-label": title }, h("h3", {}, title), ...content);

/**
 * @param {Grid} grid
 * @param {Place} place
 */
function panels(grid, place) {
  const { id, exercises, rows, stuck, shared = [] } = grid;
  const { opened = "" } = place.local;
  const tapped = rows.find(({ pupil }) => `${opened} `.startsWith(`${id} ${pupil} `));
  const column = exercises.findIndex((each) => opened === `${id}/${each.id}`);
  const waits = stuck?.map(({ pupil, exercise, minutes: n }) => {
    const where = say("Exercise {n}", { n: exercise });
    const time = n ? say("{n} min", { n }) : say("just now");
    return h("li", { key: pupil }, h("b", {}, nameOf(grid.listed, pupil)), ` · ${where} · ${time}`);
  });
  const pools = shared.map(({ name, pupils }) =>
    h(
      "p",
      { key: name },
      name && h("b", {}, name),
      say("from {some} of {n} pupils", { some: pupils, n: rows.length }),
      project(`${id}//${name}`, grid, place),
    ),
  );
  return [
    tapped && pupilsWork(grid, tapped, place),
    waits && panel(say("Stuck longest"), waits.length ? h("ol", {}, waits) : say("Nobody.")),
    column < 0 ? commonest(grid, place) : oneExercise(grid, column, place),
    pools.length > 0 && panel(say("Shared results"), pools),
  ];
}

/**
 * @param {string} what
 * @param {Grid} grid
 * @param {Place} place
 */
function project(what, { projected }, place) {
  const isOn = projected === what;
  const asked = /** @type {const} */ ({ do: "project", what: isOn ? "" : what });
  const label = say("Show on the projector");
  return projected !== undefined && command(place, asked, { "aria-pressed": isOn }, label);
}

/**
 * @param {CommonMistake} mistake
 * @param {string} count Of the pupils who made it.
 */
export const mistake = ({ answer, said }, count) =>
  h(
    "li",
    {},
    h("strong", {}, count),
    h("span", {}, answer && h("b", {}, answer), said && h("small", {}, said.replaceAll("`", ""))),
  );

/** @param {CommonMistake} each */
const counted = (each) =>
  mistake(each, each.pupils > 1 ? say("{n} pupils", { n: each.pupils }) : say("1 pupil"));

/**
 * The exercises whose commonest wrong answer is the most common.
 * @type {Draw<Grid>}
 */
function commonest(grid, place) {
  const { id, exercises } = grid;
  const worst = exercises
    .filter(({ mistakes }) => mistakes.length)
    .sort((one, other) => other.mistakes[0].pupils - one.mistakes[0].pupils)
    .slice(0, MOST_LISTED);
  const each = worst.flatMap((column) => [
    h(
      "p",
      { key: column.id },
      h("b", {}, say("Exercise {n}", { n: exercises.indexOf(column) + 1 })),
      project(`${id}/${column.id}`, grid, place),
    ),
    h("ul", {}, column.mistakes.slice(0, 2).map(counted)),
  ]);
  return panel(say("Commonest wrong answers"), each.length ? each : say("None yet."));
}

/**
 * @param {Grid} grid
 * @param {number} index
 * @param {Place} place
 */
function oneExercise(grid, index, place) {
  const { id, question, right, wrong, mistakes, is_reported } = grid.exercises[index];
  const tally = say("{right} right, {wrong} wrong", { right, wrong });
  return panel(
    say("Exercise {n}", { n: index + 1 }),
    h("p", {}, question),
    h("p", {}, h("small", {}, is_reported ? `${tally}, ${reported()}` : tally)),
    h("ul", {}, mistakes.map(counted)),
    h("p", {}, project(`${grid.id}/${id}`, grid, place)),
  );
}

/**
 * @param {MarkCell} cell
 * @param {ExerciseColumn} column
 */
function answerTo({ result, tries, answer, saw_solution }, { question, is_reported }) {
  const notes = [
    is_reported ? `${results()[result]}, ${reported()}` : results()[result],
    say("tries: {n}", { n: tries }),
    saw_solution && say("saw the solution"),
  ];
  const verdict = `${SIGNS[result]} ${notes.filter(Boolean).join(" · ")}`;
  return [h("p", {}, question), h("pre", {}, answer), h("p", {}, h("small", {}, verdict))];
}

/**
 * @param {Grid} grid
 * @param {MarkRow} row
 * @param {Place} place
 */
function pupilsWork({ id, exercises, listed }, { pupil, cells, copies }, place) {
  const at = exercises.findIndex((each) => place.local.opened === `${id} ${pupil} ${each.id}`);
  const labels = { class: say("Read their notebook"), "hand-in": say("Read their hand-in") };
  const links = copies.map((where) => {
    const path = `notebook/${pupil}/${where}/${encodeURIComponent(id)}?lang=${listed.language}`;
    return beside(listed.address + path, labels[where]);
  });
  const isAsking = place.local.undoing === pupil;
  const ask = () => place.change({ undoing: isAsking ? null : pupil });
  const drop = () => {
    place.post({ do: "drophandin", pupil, notebook: id });
    ask();
  };
  const removal = [
    h("p", {}, pill({ tap: ask, "aria-expanded": isAsking }, say("Remove the hand-in"))),
    isAsking && h("p", {}, pill({ tap: drop, "data-sure": true }, say("Remove it for good"))),
  ];
  return panel(
    nameOf(listed, pupil),
    at >= 0 && answerTo(cells[at], exercises[at]),
    h("p", {}, links.length ? links : say("Nothing is saved yet.")),
    copies.includes("hand-in") && removal,
  );
}
