// The projector: how to join, who sits where, every planet, and the class's dice and charts.

import { h } from "../frame/dom.js";
import { litter, picture } from "../frame/parts.js";
import { say } from "../frame/words.js";
import { classChart, plot } from "./chart.js";
import { command, pill, undo } from "./controls.js";
import { mistake } from "./marks.js";
import { score } from "./tables.js";

const CALL_MS = 800;
const ruler = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d")
);

/**
 * @import { ClassTotal, ProjectedRoll, ProjectedSeat, ProjectedTable } from "../contract.js"
 * @import { ProjectorPart, ProjectorWords, ShowingPart, WayIn } from "../contract.js"
 * @import { Draw, Place } from "./live.js"
 */

/** @type {Draw<ProjectorPart>} */
export function projector(state, place) {
  const { join, started, words } = state;
  const { bigDice, bigCode, calling } = place.local;
  countDown(state, place);
  const showsDice = state.dice && bigDice;
  const chart = chartShown(state, place);
  const middle = chart
    ? classChart(chart, place)
    : state.total
      ? total(state.total, place)
      : room(state, place);
  return h(
    "div",
    { class: "tk-projector", lang: state.language },
    h(
      "header",
      { class: "tk-flow" },
      h("h1", { class: "tk-one-line" }, state.title),
      state.paused && h("strong", { class: "tk-eyes" }, picture(place, "raccoon"), words.eyes_up),
      join &&
        started &&
        !state.paused &&
        h("p", { class: "tk-strip" }, join.address, h("strong", {}, join.code)),
      tools(state, place),
    ),
    h(
      "div",
      { class: "tk-floor" },
      join && (!started || bigCode) && wayIn(join, words, place),
      state.roll && sharedRoll(state.roll, place),
      !showsDice && (fromNotebooks(state, place) ?? middle),
      showsDice && dice(state, place),
    ),
    !showsDice && state.dice && dice(state, place),
    calling && h("strong", { class: "tk-over tk-centred", key: calling }, calling),
  );
}

/**
 * @param {ProjectorPart} state
 * @param {Place} place
 */
function fromNotebooks({ mistakes, shared }, place) {
  if (!mistakes) return shared && plot(shared, "shared", place);
  const { title, question, none, counts } = mistakes;
  const each = mistakes.mistakes.map((one, n) => mistake(one, counts[n]));
  return h(
    "div",
    { class: "tk-mistakes tk-paper" },
    h("h2", {}, `${title}. ${question}`),
    each.length ? h("ul", {}, each) : none,
  );
}

/**
 * The bar above a lesson that the teacher is playing.
 * @type {Draw<ShowingPart>}
 */
export function showing({ title }, place) {
  const back = command(place, { do: "show" }, { "data-go": true }, say("Back to the class"));
  return h("div", { class: "tk-showing" }, h("h1", {}, title), back);
}

/**
 * @param {ProjectorPart} state
 * @param {Place} place
 */
function chartShown({ charts, chart }, { local }) {
  return local.seats ? undefined : charts[local.turned?.by === chart ? local.turned.chart : chart];
}

/**
 * @param {ProjectorPart} state
 * @param {Place} place
 */
function chartTools(state, place) {
  const shown = chartShown(state, place);
  const tabs = state.charts.map(({ step, title }, chart) => {
    const tap = () => place.change({ seats: false, turned: { by: state.chart, chart } });
    return pill({ key: step, tap, "aria-pressed": step === shown?.step }, title);
  });
  const label = shown?.answer ? say("Hide the answer") : say("Reveal the answer");
  const props = { key: "reveal", "data-go": true };
  const reveal =
    shown && command(place, { do: "reveal", step: shown.step, on: !shown.answer }, props, label);
  return [...(tabs.length > 1 ? tabs : []), reveal];
}

/**
 * @param {ProjectorPart} state
 * @param {Place} place
 */
function countDown({ call, calls }, place) {
  if (!call || call === place.local.call) return;
  place.local.call = call;
  [...calls, ""].forEach((text, step) => {
    setTimeout(() => place.change({ calling: text }), step * CALL_MS);
  });
}

/** @type {Draw<ProjectorPart>} */
function tools(state, place) {
  const { hide_names, started, on_paper, paused, dice, join, lesson, charts, tables } = state;
  const hasGroups = tables.some(({ group }) => group !== null);
  const showsNames = !chartShown(state, place) && !state.total;
  /** @type {(name: "bigCode" | "bigDice" | "seats", label: string) => import("../frame/dom.js").Described} */
  const toggle = (name, label) => {
    const tap = () => place.change({ [name]: !place.local[name] });
    return pill({ key: name, tap, "aria-pressed": Boolean(place.local[name]) }, label);
  };
  const names = { key: "names", "aria-pressed": hide_names };
  return h(
    "nav",
    { "aria-label": say("Teacher's controls") },
    chartTools(state, place),
    (state.mistakes || state.shared) &&
      command(place, { do: "project" }, { key: "back" }, say("Back to the class")),
    lesson && command(place, { do: "show", lesson }, { key: "show" }, say("Show me first")),
    charts.length > 0 && hasGroups && toggle("seats", say("Groups")),
    on_paper &&
      command(place, { do: "start" }, { key: "start", "data-go": true }, say("Call the start")),
    on_paper && dice && command(place, { do: "roll" }, { key: "roll" }, say("Roll for everyone")),
    paused &&
      command(place, { do: "pause", on: false }, { key: "on", "data-go": true }, say("Play on")),
    started && join && toggle("bigCode", say("QR code")),
    dice && toggle("bigDice", say("Big dice chart")),
    showsNames && command(place, { do: "hidenames", on: !hide_names }, names, say("Hide names")),
  );
}

/** @type {Draw<ProjectedRoll>} */
function sharedRoll({ number, faces, label }, place) {
  const props = { class: "tk-shared-roll", key: number, role: "img", "aria-label": label };
  return h(
    "div",
    props,
    faces.map((face) => picture(place, face)),
  );
}

/**
 * Text that says how wide it is in this computer's font, so that its style can make it fit.
 * @param {string} tag
 * @param {string} text
 * @param {Place} place
 * @param {import("../frame/dom.js").Props} [props]
 */
function measured(tag, text, { root }, props = {}) {
  ruler.font = `900 100px ${getComputedStyle(root).fontFamily}`;
  return h(tag, { ...props, style: `--ems: ${ruler.measureText(text).width / 100}` }, text);
}

/**
 * @param {WayIn} join
 * @param {ProjectorWords} words
 * @param {Place} place
 */
function wayIn({ address, code }, words, place) {
  return h(
    "aside",
    {},
    picture(place, "qr"),
    h("p", {}, words.go_to, measured("b", address, place)),
    h("p", {}, words.code, measured("strong", code, place, { class: "tk-join-code" })),
  );
}

/** @type {Draw<ClassTotal>} */
function total({ text, share }, place) {
  const bar = h(
    "span",
    { class: "tk-total-bar", style: `--share: ${share}` },
    picture(place, "rocket"),
  );
  return h("div", { class: "tk-total tk-centred" }, bar, text);
}

/** @type {Draw<ProjectorPart>} */
function room(state, place) {
  const hasPlanets = state.tables.some(({ seats }) => seats.some((seat) => seat.litter));
  const style = bestFit(state, hasPlanets ? 1 : 3.6, place);
  const each = state.tables.map((table) =>
    h(
      "section",
      { key: table.number, "aria-label": table.title, "data-group": table.group },
      h(
        "h2",
        {},
        table.title,
        table.way === "projector" && table.can_undo && undo(place, table.number, true),
      ),
      h(
        "div",
        {},
        table.seats.map((seat) => player(seat, table, state, place)),
      ),
    ),
  );
  return h("div", { class: "tk-room", style, "data-list": !hasPlanets }, each);
}

/**
 * The rows of tables, and of players at a table, that leave each player the most room.
 * @param {ProjectorPart} state
 * @param {number} shape A player's width, for a height of 1.
 * @param {Place} place
 */
function bestFit({ tables, join, started, dice, roll }, shape, { local }) {
  const most = Math.max(...tables.map(({ seats }) => seats.length));
  const width =
    innerWidth * (1 - (join && (!started || local.bigCode) ? 0.29 : 0) - (roll ? 0.12 : 0));
  const height = innerHeight * (dice ? 0.74 : 0.9);
  let best = { size: 0, style: "" };
  for (let rows = 1; rows <= tables.length; rows++) {
    for (let across = 1; across <= most; across++) {
      const [columns, down] = [Math.ceil(tables.length / rows), Math.ceil(most / across)];
      const title = innerHeight * 0.06;
      const size = Math.min(width / columns / across / shape, (height / rows - title) / down);
      const style = `--rows: ${rows}; --columns: ${columns}; --across: ${across}; --down: ${down}`;
      if (size > best.size) best = { size, style };
    }
  }
  return best.style;
}

/**
 * @param {ProjectedSeat} seat
 * @param {ProjectedTable} table
 * @param {ProjectorPart} state
 * @param {Place} place
 */
function player(seat, table, { started }, place) {
  const junk = seat.litter?.map((piece) => litter(place, piece));
  const tally = { won: seat.won ?? 0, to_win: seat.to_win ?? 0 };
  const won = tally.won > 0 && score(tally, table.prize, place);
  const globe = h(
    "span",
    { class: "tk-world" },
    junk && picture(place, `planet-${seat.seat}`),
    junk,
    picture(place, seat.picture, { class: junk && !seat.winner ? "tk-badge" : "tk-whole" }),
    seat.online && !started && picture(place, "tick", { class: "tk-chosen" }),
    junk && won,
  );
  const name = measured("span", seat.name, place, { class: "tk-one-line" });
  const content = [globe, h("b", {}, name), !junk && won];
  const props = {
    class: "tk-player tk-centred",
    key: seat.pupil ?? "robot",
    "data-winner": seat.winner,
  };
  if (table.way !== "projector" || !seat.pupil || !seat.to_win || table.stage === "finished")
    return h("span", props, content);
  const named = { ...props, "aria-label": say("{name} won the round", { name: seat.name }) };
  return command(place, { do: "win", pupil: seat.pupil }, named, content);
}

/** @type {Draw<ProjectorPart>} */
function dice({ dice: all, words }, place) {
  const top = Math.max(0.6, ...(all ?? []).flat().map(({ share }) => share));
  const groups = (all ?? []).map((faces) => {
    const bars = faces.map(({ picture: face, label, count, share, expected }) => {
      const style = `--share: ${share / top}; --expected: ${expected / top}`;
      return h(
        "span",
        { class: "tk-face-bar", role: "img", "aria-label": label, style },
        h("b", {}, count),
        h("i", {}),
        picture(place, face),
      );
    });
    return h("div", { class: "tk-die-chart", style: `flex: ${faces.length}` }, bars);
  });
  const key = h("p", {}, h("strong", {}, words.rolls), h("span", {}, words.expected));
  return h("div", { class: "tk-pooled" }, key, groups);
}
