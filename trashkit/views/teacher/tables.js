// The dashboard's middle: every table, and every child at it.

import { h } from "../frame/dom.js";
import { picture, prizes } from "../frame/parts.js";
import { say } from "../frame/words.js";
import { command, undo } from "./controls.js";

/**
 * @import { Score, SeatRow, TableCard, TablesPart } from "../contract.js"
 * @import { Draw, Place } from "./live.js"
 */

/** @param {string} note */
export function noted(note) {
  /** @type {Record<string, string>} */
  const words = {
    robot: say("robot"),
    stuck: say("stuck"),
    waiting: say("waiting"),
    "needs help": say("needs help"),
    "next round": say("next round"),
  };
  return words[note] ?? "";
}

/** @type {Draw<TablesPart>} */
export function tables(state, place) {
  const away = state.away.map((seat) => row(seat, null, state, place));
  return h(
    "div",
    { class: "tk-tables" },
    state.tables.map((table) => card(table, state, place)),
    away.length > 0 &&
      h(
        "section",
        { class: "tk-table", key: "away", "data-stage": "away", "aria-label": say("Away today") },
        h("header", { class: "tk-flow" }, h("h2", {}, say("Away today"))),
        away,
      ),
  );
}

/**
 * @param {TableCard} table
 * @param {TablesPart} state
 * @param {Place} place
 */
function card(table, state, place) {
  const { number, stage } = table;
  const onPaper = table.way === "projector";
  const unseen = !onPaper && stage === "playing" && !table.seats.some((seat) => seat.online);
  const underWay = stage === "playing" || (onPaper && stage === "between");
  const canStart = !underWay && !(table.solo && onPaper);
  /** @type {Record<string, string>} */
  const starts = {
    between: say("Next round"),
    finished: table.solo ? say("Send again") : say("Play again"),
  };
  /** @type {typeof starts} */
  const stages = { playing: say("playing"), between: say("round won"), finished: say("finished") };
  const start = starts[stage] ?? say("Start");
  const title = say("Table {number}", { number });
  const named = {
    key: "start",
    "data-go": true,
    "aria-label": `${start}, ${say("table {number}", { number })}`,
  };
  return h(
    "section",
    {
      class: "tk-table",
      key: number,
      "data-stage": unseen ? "waiting" : stage,
      "aria-label": title,
      "data-group": table.group,
    },
    h(
      "header",
      { class: "tk-flow" },
      h("h2", {}, title),
      h("small", {}, (table.solo || !canStart) && (unseen ? say("no device yet") : stages[stage])),
      table.can_undo && undo(place, number, onPaper),
      canStart && command(place, { do: "start", table: number }, named, start),
    ),
    table.doing && h("p", { class: "tk-work tk-one-line" }, table.doing),
    table.seats.map((seat) => row(seat, table, state, place)),
  );
}

/**
 * @param {SeatRow} seat
 * @param {TableCard | null} table
 * @param {TablesPart} state
 * @param {Place} place
 */
function row(seat, table, { selected }, place) {
  const way = table?.way;
  const { pupil, name, won = 0, to_win = 0 } = seat;
  const face = picture(place, seat.picture);
  const tick = { class: "tk-here", role: "checkbox", "aria-checked": Boolean(table) };
  const link = seat.online ? say("connected") : say("not connected");
  const canWin = way === "projector" && to_win > 0 && table?.stage !== "finished";
  const win = { "aria-label": say("{name} won the round", { name }) };
  const isOfCards = table?.prize === "star" && !table.solo;
  const first = {
    key: "first",
    "data-first": true,
    "aria-label": say("{name} began the round", { name }),
  };
  const notes = [
    table && !table.solo && to_win > 0 && score({ won, to_win }, table.prize, place),
    seat.note && h("em", { "data-note": seat.note }, noted(seat.note)),
    h("span", {}, seat.doing),
  ];
  const below = h("small", { class: "tk-one-line" }, notes);
  const named = h("span", { class: "tk-named" }, h("b", {}, name), below);
  const select = {
    class: "tk-child",
    "aria-pressed": pupil === selected,
    title: say("Settings for {name}", { name }),
  };
  return h(
    "div",
    { class: "tk-row", key: pupil ?? "robot", "data-winner": seat.winner },
    pupil
      ? command(
          place,
          { do: "absent", pupil, on: Boolean(table) },
          { ...tick, "aria-label": say("{name} is here", { name }), title: say("Here today") },
          picture(place, "tick"),
        )
      : h("span", { class: "tk-here" }),
    pupil
      ? command(place, { select: pupil }, select, face, named)
      : h("span", { class: "tk-child" }, face, named),
    canWin &&
      pupil &&
      isOfCards &&
      command(
        place,
        { do: "wentfirst", pupil },
        { ...first, "aria-pressed": seat.starts },
        say("Began"),
      ),
    canWin && pupil && command(place, { do: "win", pupil }, win, say("Won")),
    table &&
      way !== "projector" &&
      h("i", {
        class: "tk-link",
        ...(pupil
          ? { role: "img", title: link, "aria-label": link, "data-online": `${seat.online}` }
          : {}),
      }),
  );
}

/**
 * @param {Score} seat
 * @param {string} prize
 * @param {Place} place
 */
export function score(seat, prize, place) {
  const tally = say("{right} of {n}", { right: seat.won, n: seat.to_win });
  const shown =
    seat.to_win > 3
      ? [picture(place, prize, { class: "tk-won" }), h("span", {}, `${seat.won}/${seat.to_win}`)]
      : prizes(place, prize, seat);
  return h("span", { class: "tk-score", role: "img", "aria-label": tally }, shown);
}
