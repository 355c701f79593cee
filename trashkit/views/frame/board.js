// The frame round every activity: the prompt, the tools, the clock, and the view in between.

import { h, patch } from "./dom.js";
import { allowDragging } from "./drag.js";
import { effects, wakeEffects } from "./effects.js";
import { focusFirst, rememberFocus } from "./focus.js";
import { confetti } from "./motion.js";
import { button, picture } from "./parts.js";
import { isMuted, narrator, setMuted, wakeVoice, wasJustHeard } from "./voice.js";

/**
 * @import { AnyMove, AnyScene, BoardMessage, BoardState, Frame, StepDot } from "../contract.js"
 * @import { Stage } from "./parts.js"
 * @typedef {"" | "reconnecting" | "stopped"} Halt Why a notebook's board cannot take moves.
 * @typedef {{droppedAt?: Element, answered: AnyMove | null}} Cause What the child did, if anything.
 * @typedef {BoardState & {halt?: Halt}} State
 */

/**
 * @template S The scene that it draws.
 * @typedef {object} ViewModule
 * @property {import("./parts.js").Draw<S>} draw
 * @property {import("./parts.js").Animate<S>} [animate]
 * @property {import("./drag.js").Dragging<S>} [dragging]
 * @property {(event: KeyboardEvent, stage: Stage) => boolean} [onKey] True if the key was used.
 */

/**
 * @template {AnyScene["kind"]} K
 * @param {{[Kind in K]: ViewModule<Extract<AnyScene, {kind: Kind}>>}} kinds
 * @param {HTMLElement} host
 * @param {(message: BoardMessage) => void} post
 * @param {boolean} fillsPage One of several boards, as in a notebook, waits to be touched.
 */
export function mountBoard(kinds, host, post, fillsPage) {
  const root = document.createElement("div");
  root.className = "trashkit tk-board";
  root.tabIndex = -1;
  // Or JupyterLab would take "x" to mean "cut this cell".
  root.dataset.lmSuppressShortcuts = "true";
  host.append(root);

  const boardId = Math.random().toString(36).slice(2);
  const played = new Set();
  /** @type {Map<string, any>} */
  const noted = new Map();
  let movesSent = 0;
  let watchingFrom = 0;
  let spokenId = 0;
  let timer = 0;
  let isTouched = false;
  /** @type {AnyMove | null} The move that awaits its answer. */
  let sent = null;
  /** @type {State} */
  let state;
  // The frame's `kind` says which scene it holds, and so which module draws it.
  const scene = () => /** @type {Frame & AnyScene} */ (state.view);
  const modules = /** @type {Record<string, ViewModule<AnyScene>>} */ (
    /** @type {unknown} */ (kinds)
  );
  const viewer = () => modules[state.view.kind];

  /** @type {Stage} */
  const stage = {
    root,
    pictures: {},
    pointing: { spot: "", tag: "" },
    send(move) {
      dragging.forget();
      sent = /** @type {AnyMove} */ (move);
      const { acting_seat: seat, moment } = state.view;
      post({ id: `${boardId}-${++movesSent}`, move: { seat, moment, ...move } });
    },
    isNew: (id) => id > watchingFrom && !played.has(id) && Boolean(played.add(id)),
    previous(name, value) {
      const before = noted.get(name) ?? value;
      noted.set(name, value);
      return before;
    },
    say(text) {
      const { prompt, language } = state.view;
      spokenId = prompt?.id ?? 0;
      // A hint that has found a place stays on it.
      narrate([{ spot: "", tag: "", ...prompt?.lines.at(-1), text, speech: text }], language);
    },
  };

  const dragging = allowDragging(stage, () => ({ view: scene(), rules: viewer().dragging }));

  const narrate = narrator((line) => {
    if (!line.spot && !stage.pointing.spot) return;
    stage.pointing = line;
    draw();
    root.querySelector(".tk-slot[data-pointed]")?.scrollIntoView({ block: "nearest" });
  });

  function sayPrompt() {
    const { prompt, language } = state.view;
    spokenId = prompt?.id ?? 0;
    if (prompt) narrate(prompt.lines, language);
  }

  function sayPromptIfNew() {
    if ((state.view.prompt?.id ?? 0) !== spokenId) sayPrompt();
  }

  /** @param {Event} event */
  function wake({ type }) {
    wakeVoice();
    wakeEffects();
    // A finger that scrolls ends in a touchend alone, and browsers do not take that for a tap.
    if (isTouched || !state || type === "touchend") return;
    isTouched = true;
    if (wasJustHeard(state.view.prompt?.lines ?? [])) return;
    spokenId = 0;
    // If this tap makes a move, then the answer to that is spoken instead.
    setTimeout(() => sent || sayPromptIfNew());
  }

  const listening = new AbortController();
  for (const type of ["pointerup", "touchend", "click", "keydown"]) {
    const within = fillsPage ? window : root;
    within.addEventListener(type, wake, { capture: true, signal: listening.signal });
  }

  function toggleMute() {
    setMuted(!isMuted());
    draw();
  }

  function draw() {
    const restoreFocus = rememberFocus(root);
    const { view, trouble, halt } = state;
    root.lang = view.language;
    root.dataset.kind = view.kind;
    root.dataset.serial = `${state.serial}`;
    const frame = h(
      "div",
      { class: "tk-frame", inert: Boolean(halt) },
      bar(state, stage, sayPrompt, toggleMute),
      trouble && h("p", { class: "tk-trouble", role: "alert" }, trouble),
      h("div", { class: "tk-stage", key: view.kind }, viewer().draw(scene(), stage)),
      view.steps && steps(view.steps, state.words.steps, stage),
      h("div", { class: "tk-overlay", "aria-hidden": true, unmanaged: true }),
      h(
        "div",
        { class: "tk-unseen", role: "status" },
        h("p", { key: view.prompt?.id }, view.prompt?.text),
      ),
    );
    const notice = halt && [picture(stage, "raccoon"), state.words[halt]];
    patch(root, notice ? [frame, h("div", { class: "tk-halt", role: "alert" }, notice)] : [frame]);
    restoreFocus();
  }

  root.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (viewer().onKey?.(event, stage)) event.preventDefault();
    if (event.key !== "Tab" && event.key !== "Escape") event.stopPropagation();
  });

  return {
    /**
     * @param {State} next
     * @param {Record<string, string>} pictures
     */
    show(next, pictures) {
      const { view } = next;
      // Whatever happened before this board appeared is not replayed.
      if (!state) {
        watchingFrom = next.serial;
        if (view.prompt && (!fillsPage || wasJustHeard(view.prompt.lines)))
          spokenId = view.prompt.id;
        stage.pointing = view.prompt?.lines.at(-1) ?? stage.pointing;
      }
      // Swiping through a long menu scrolls the page too, which would hide a new game's tools.
      if (sent && view.kind !== state.view.kind) root.scrollIntoView({ block: "nearest" });
      const answered = sent;
      [state, sent] = [next, null];
      stage.pictures = pictures;
      if (view.prompt?.id !== spokenId) stage.pointing = { spot: "", tag: "" };
      draw();
      dragging.answered((droppedAt) => viewer().animate?.(scene(), stage, { droppedAt, answered }));
      if (view.cheer && stage.isNew(view.cheer)) {
        confetti(root);
        effects.win();
      }
      sayPromptIfNew();
      clearTimeout(timer);
      if (next.wait === null || next.halt) return;
      timer = window.setTimeout(() => post({}), next.wait * 1000 + 5);
    },
    /** For a game that was started from outside the board, by a button that has now gone. */
    comeForward() {
      root.scrollIntoView({ block: "nearest" });
      focusFirst(root);
    },
    close() {
      clearTimeout(timer);
      listening.abort();
    },
  };
}

/**
 * @param {State} state
 * @param {Stage} stage
 * @param {() => void} sayPrompt
 * @param {() => void} toggleMute
 */
function bar({ view, home, words }, stage, sayPrompt, toggleMute) {
  const tools = view.tools.map((tool) => {
    const props = { class: "tk-tool", key: tool.picture, title: tool.label, "data-dim": tool.dim };
    return button(stage, tool, props, picture(stage, tool.picture));
  });
  /** @param {string} label */
  const named = (label) => ({ class: "tk-tool", key: label, title: label, "aria-label": label });
  const mute = { ...named(words.mute), "aria-pressed": isMuted(), tap: toggleMute };
  return h(
    "div",
    { class: "tk-bar" },
    !view.hide_home && home && h("a", { ...named(words.home), href: home }, picture(stage, "home")),
    h(
      "button",
      { class: "tk-prompt", tap: sayPrompt },
      picture(stage, "raccoon"),
      h("span", { class: "tk-bubble" }, h("span", { key: view.prompt?.id }, view.prompt?.text)),
    ),
    h(
      "div",
      { class: "tk-tools" },
      tools,
      h("button", mute, picture(stage, isMuted() ? "mute" : "sound")),
    ),
  );
}

/**
 * @param {StepDot[]} all
 * @param {string} label
 * @param {Stage} stage
 */
function steps(all, label, stage) {
  const dots = all.map((step, index) => {
    const current = step.current ? "step" : null;
    const state = { "aria-current": current, "data-done": step.done, disabled: step.dim };
    const props = { title: step.label, ...state };
    return button(stage, { ...step, label: `${index + 1}: ${step.label}` }, props);
  });
  return h("div", { class: "tk-steps", role: "group", "aria-label": label }, dots);
}
