// Before a game: the code, the choice of name, and the wait. None of it needs reading.

import { h } from "../frame/dom.js";
import { longestWord, picture } from "../frame/parts.js";
import { dots } from "../socket/page.js";

const CODE_DIGITS = 6;

/**
 * @import { ChoosePage, CodePage, Curtain, Portrait, WaitPage } from "../contract.js"
 * @import { PupilMessage, PupilScreen } from "../contract.js"
 *
 * @typedef {object} Lobby
 * @property {Record<string, string>} pictures
 * @property {string} typed
 * @property {() => void} redraw
 * @property {(text: string) => void} speak
 * @property {(message: PupilMessage) => void} send
 */

/**
 * @param {PupilScreen | null} screen
 * @param {Lobby} place
 */
export function lobby(screen, place) {
  if (!screen || screen.page === "game") return null;
  return h(
    "div",
    { class: "tk-lobby", key: screen.page },
    h(
      "button",
      { class: "tk-prompt", tap: () => place.speak(screen.title) },
      picture(place, "raccoon"),
      h("span", { class: "tk-bubble", "aria-live": "polite" }, screen.title),
    ),
    screen.page === "code" && keypad(screen, place),
    screen.page === "choose" && choices(screen, place),
    screen.page === "choose" && seatButton("leave", screen.leave, place),
    screen.page === "wait" && waiting(screen, place),
    screen.page === "notebook" &&
      h(
        "div",
        { class: "tk-waiting tk-centred" },
        h("div", { class: "tk-own tk-flow" }, portrait(screen.own, place)),
        seatButton("leave", screen.leave, place),
      ),
  );
}

/**
 * @param {CodePage} screen
 * @param {Lobby} place
 */
function keypad({ words, notice }, place) {
  /** @param {string} typed */
  const enter = (typed) => {
    if (typed.length > CODE_DIGITS) return;
    place.typed = typed;
    if (typed.length === CODE_DIGITS) place.send({ type: "code", code: typed });
    place.redraw();
  };
  const key = { class: "tk-raised", repeats: true };
  const digits = [..."1234567890"].map((digit) =>
    h("button", { ...key, "data-key": digit, tap: () => enter(place.typed + digit) }, digit),
  );
  const erase = { "data-key": "Backspace", "aria-label": words.erase };
  const boxes = Array.from({ length: CODE_DIGITS }, (_, n) => h("b", {}, place.typed[n]));
  return h(
    "div",
    { class: "tk-code tk-centred" },
    h("output", { "data-wrong": notice === "wrong" && !place.typed }, boxes),
    h(
      "div",
      { class: "tk-keypad" },
      digits,
      h(
        "button",
        { ...key, ...erase, tap: () => enter(place.typed.slice(0, -1)) },
        picture(place, "undo"),
      ),
    ),
  );
}

/**
 * @param {ChoosePage} screen
 * @param {Lobby} place
 */
function choices({ choices: all }, place) {
  const each = all.map(([holder, label, faces, taken]) =>
    h(
      "button",
      {
        class: "tk-raised",
        key: `${holder}`,
        "data-taken": taken,
        tap: () => place.send({ type: "claim", holder }),
      },
      h(
        "span",
        {},
        faces.map((name) => picture(place, name)),
      ),
      h("b", { style: `--letters: ${longestWord(label)}` }, label),
      taken && picture(place, "tick", { class: "tk-chosen" }),
    ),
  );
  const areTables = all.every(([[kind]]) => kind === "table");
  return h("div", { class: "tk-names", "data-tables": areTables }, each);
}

/**
 * @param {Portrait} face
 * @param {Lobby} place
 */
function portrait({ name, picture: art }, place) {
  return h("span", { class: "tk-portrait" }, picture(place, art), h("b", {}, name));
}

/**
 * @param {WaitPage} screen
 * @param {Lobby} place
 */
function waiting({ own, others, table, leave, back }, place) {
  return h(
    "div",
    { class: "tk-waiting tk-centred" },
    h(
      "div",
      { class: "tk-own tk-flow" },
      own.map((face) => portrait(face, place)),
    ),
    table &&
      h(
        "div",
        { class: "tk-friends tk-flow" },
        h("strong", {}, table),
        others.map((face) => portrait(face, place)),
      ),
    seatButton("back", back, place),
    seatButton("leave", leave, place),
  );
}

/**
 * @param {"leave" | "back"} type What it sends.
 * @param {string} label With none, there is no button.
 * @param {Lobby} place
 */
function seatButton(type, label, place) {
  const [look, icon] = type === "back" ? ["tk-go", "play"] : ["tk-not-me tk-raised", "grid"];
  const props = { class: look, tap: () => place.send({ type }) };
  return label && h("button", props, picture(place, icon), label);
}

/**
 * @param {Portrait | null | undefined} turn
 * @param {Lobby} place
 */
export function whoseTurn(turn, place) {
  return turn && h("div", { class: "tk-whose", key: turn.name }, portrait(turn, place));
}

/**
 * @param {Curtain | string} asked What the class asks for, or the words for a lost connection.
 * @param {Lobby} place
 */
export function curtain(asked, place) {
  if (typeof asked === "string") {
    return h("div", { class: "tk-curtain", "data-lost": true }, h("p", {}, dots, asked));
  }
  return h(
    "div",
    { class: "tk-curtain" },
    picture(place, "raccoon"),
    h("p", {}, asked.title),
    seatButton("back", asked.button, place),
  );
}
