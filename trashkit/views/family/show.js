// Play and Lessons at home, whichever host runs them: the board, and the grown-ups' panel.

import { h, patch } from "../frame/dom.js";
import { saveFile } from "../frame/saving.js";
import { watchForNoVoice } from "../frame/voice.js";
import { front, isNewVisit, main, table, theBoard } from "../socket/page.js";
import { openPanel } from "./panel.js";

/**
 * @import { FamilyMessage, FamilyScreen, Update } from "../contract.js"
 * @import { Child } from "../frame/dom.js"
 *
 * @typedef {object} Host
 * @property {import("../socket/link.js").Link<FamilyMessage>} link
 * @property {string} home The home page's address, if there is one to go to.
 * @property {string} guides That of the teachers' pages.
 * @property {(screen: FamilyScreen | null, pictures: Record<string, string>) => Child} curtain
 * @property {() => string} [note] A line for the grown-up, beneath the board.
 * @property {() => string} [advice] More of that, in the panel.
 */

// Mail and class pages may spell each "&" as HTML does. A part with no "=" must reach Python as it is.
const parts = location.search.slice(1).split(/&(?:amp(?:;|%3B))*/i);
export const asked = new URLSearchParams(parts.join("&"));
export const language = asked.get("lang") ?? navigator.language.slice(0, 2);

// A reload, or Back, returns to the same child. A new visit asks who is playing.
const key = crypto.getRandomValues(new Uint32Array(2)).join("-");
let child = isNewVisit ? "" : (history.state?.child ?? "");

/** @returns {import("../contract.js").Greeting} */
export function hello() {
  const settings = parts.filter((part) => !/^(door=.|lang=)/.test(part)).join("&");
  const address = `${asked.get("door") ?? ""}?${settings}`;
  const zone = -60 * new Date().getTimezoneOffset();
  return { type: "hello", key, language, address, child, zone };
}

/** @param {Host} host */
export function showFamily({ link, home, guides, curtain, note, advice }) {
  /** @type {FamilyScreen | null} */
  let screen = null;
  /** @type {Record<string, string>} */
  let pictures = {};

  /** @param {import("../contract.js").BoardMessage} message */
  function fromBoard({ id, move }) {
    if (id && move) link.play({ type: "play", id, move: { ...move } });
    else link.send({ type: "tick" });
  }

  const panel = openPanel(main.appendChild(document.createElement("div")), link.send);
  const hasNoVoice = watchForNoVoice(draw);

  function draw() {
    const isSilent = screen && hasNoVoice(screen.view.language) ? screen.words : null;
    const notes = [note?.(), isSilent?.no_voice].filter(Boolean);
    const cover = curtain(screen, pictures);
    const words = screen?.invites_grown_ups ? screen.words : null;
    const open = { tap: () => link.send({ type: "panel", about: "" }) };
    const homework = { tap: () => link.send({ type: "homework", child }) };
    const footer = words && [
      notes.length > 0 && h("button", { ...open, class: "tk-note tk-one-line" }, notes.join(" ")),
      words.guides && guides && h("a", { href: guides }, words.guides),
      words.homework && h("button", { ...homework, key: "homework" }, words.homework),
      h("button", open, words.grown_ups),
    ];
    table.inert = Boolean(cover);
    main.dataset.footer = words ? "shown" : "";
    patch(front, [
      h("footer", { class: "tk-grown-ups", inert: table.inert }, footer),
      h("div", { role: "status" }, cover),
    ]);
    const tips = [advice?.(), isSilent && `${isSilent.no_voice} ${isSilent.get_a_voice}`];
    panel.show(
      cover ? null : (screen?.grown_ups ?? null),
      pictures,
      tips.flatMap((tip) => tip || []),
    );
  }

  return {
    draw,
    /**
     * @param {FamilyScreen} next
     * @param {Record<string, string>} gallery
     * @param {Update} update
     */
    show(next, gallery, { serial = 0, file }) {
      const hadPanel = screen?.grown_ups;
      [screen, pictures] = [next, gallery];
      if (child !== next.child) history.replaceState({ child: next.child }, "");
      child = next.child;
      document.documentElement.lang = next.view.language;
      draw();
      const { view, wait, words, trouble } = next;
      theBoard(fromBoard).show({ serial, view, wait, home, words, trouble }, pictures);
      // A game that the panel starts takes away the button to which the focus would return.
      if (hadPanel && !next.invites_grown_ups) theBoard(fromBoard).comeForward();
      if (!file) return;
      const bytes = Uint8Array.from(atob(file.content), (letter) => letter.charCodeAt(0));
      saveFile(new File([bytes], file.name, { type: "application/octet-stream" }));
    },
  };
}
