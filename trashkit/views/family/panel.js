// The grown-ups' panel: each child's page, looking after the children, and a game's settings.

import { h, patch } from "../frame/dom.js";
import { picture } from "../frame/parts.js";
import { report } from "./report.js";

/** @import { GrownUps, Listed, PanelField } from "../contract.js" */

/**
 * @param {File} file
 * @returns {Promise<string>}
 */
function base64Of(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`.split(",")[1] ?? "");
    reader.readAsDataURL(file);
  });
}

/** @param {PanelField} field */
function control({ path, label, control: kind, options, value }) {
  const named = { name: path, "data-value": `${value}` };
  if (kind === "heading") return h("b", { key: path }, `${value}`);
  if (kind === "switch") {
    return h("label", { key: path }, h("input", { ...named, type: "checkbox" }), label);
  }
  const choices = options.map((option) => h("option", { key: option }, option));
  const input = {
    choice: h("select", named, choices),
    number: h("input", { ...named, type: "number", min: options[0], max: options[1] }),
    name: h("input", named),
    list: h("textarea", { ...named, rows: 2, placeholder: "30-39 · 3, 6, ... 30 · a, b, c" }),
  }[kind];
  return h("label", { key: path }, label, input);
}

/** @param {HTMLInputElement} input */
function settingIn({ name, type, checked, value }) {
  /** @type {Record<string, number | boolean>} */
  const special = { checkbox: checked, number: Math.round(Number(value)) };
  return { path: name, value: special[type] ?? value };
}

/**
 * @param {HTMLElement} host
 * @param {(message: import("../contract.js").FamilyMessage) => void} send
 */
export function openPanel(host, send) {
  const dialog = host.appendChild(document.createElement("dialog"));
  dialog.className = "trashkit tk-panel";
  /** @type {GrownUps | null} */
  let state = null;
  const gallery = { pictures: /** @type {Record<string, string>} */ ({}) };
  /** Which of the forms that cannot be undone is open, if either is. */
  let asking = "";
  let tooLarge = false;
  /** @type {string[]} */
  let advice = [];
  /** @type {Set<HTMLInputElement>} Settings that were changed, and that the host has not taken. */
  const untaken = new Set();

  /** @type {(label: string, tap: () => void, props?: object) => import("../frame/dom.js").Described} */
  const push = (label, tap, props) => h("button", { tap, ...props }, label);

  /** @param {GrownUps} shown */
  function tabs({ about, children, settings, words }) {
    /** @param {string} to */
    const tab = (to) => ({
      key: to,
      "aria-pressed": to === about,
      tap: () => send({ type: "panel", about: to }),
    });
    return h(
      "nav",
      {},
      settings && h("button", tab(""), words.settings),
      children.map((c) => h("button", tab(c.id), picture(gallery, c.picture), c.name)),
      push(words.close, () => dialog.close(), { class: "tk-done" }),
    );
  }

  /**
   * @param {Listed} child
   * @param {GrownUps} shown
   */
  function care({ id, name }, { children, words, has_homework }) {
    /** @type {(label: string, form: string) => import("../frame/dom.js").Described} */
    const opener = (label, form) => {
      const ask = () => {
        asking = asking === form ? "" : form;
        draw();
      };
      return push(label, ask, { key: form, "aria-expanded": asking === form });
    };
    const typed = { name: "name", autocomplete: "off" };
    const others = children.filter((child) => child.id !== id);
    const choices = others.map((other) =>
      h(
        "label",
        { key: other.id },
        h("input", { type: "radio", name: "other", value: other.id, required: true }),
        picture(gallery, other.picture),
        other.name,
      ),
    );
    const [question, answer] =
      asking === "join"
        ? [h("fieldset", {}, h("legend", {}, words.which), h("div", {}, choices)), words.join]
        : [h("label", {}, words.really, h("input", typed)), words.remove];
    return [
      h(
        "form",
        { key: id, name: "rename" },
        h("label", {}, words.name, h("input", { ...typed, "data-value": name })),
        h("input", { type: "submit", value: words.save }),
        push(words.print, () => print()),
        push(words.download, () => send({ type: "download", child: id })),
        has_homework && push(words.homework, () => send({ type: "homework", child: id })),
        others.length > 0 && opener(words.twice, "join"),
        opener(`${words.remove}…`, "remove"),
      ),
      asking &&
        h(
          "form",
          { key: asking, name: asking, class: "tk-really" },
          question,
          h("input", { type: "submit", value: answer }),
        ),
    ];
  }

  /** @param {GrownUps} shown */
  function content(shown) {
    const { about, children, page, settings, words } = shown;
    const child = children.find(({ id }) => id === about);
    const load = h("label", { class: "tk-load" }, words.load, h("input", { type: "file" }));
    if (child && page)
      return [...care(child, shown), report(page, picture(gallery, child.picture)), load];
    if (!settings) return [h("p", { class: "tk-nobody" }, words.nobody), load];
    const sections = settings.map(({ title, lines }) =>
      h(
        "fieldset",
        { key: title },
        h("legend", {}, title),
        lines.map((line) => h("div", {}, line.map(control))),
      ),
    );
    const start = () => send({ type: "start", settings: [...untaken].map(settingIn) });
    return [...sections, push(words.start, start, { class: "tk-done" })];
  }

  function draw() {
    if (!state) return dialog.close();
    const problem = tooLarge ? state.words.too_large : state.problem;
    const alert = h("p", { class: "tk-trouble", role: "alert", hidden: !problem }, problem);
    const tips = advice.map((tip) => h("p", { class: "tk-advice" }, tip));
    patch(dialog, h("div", {}, tabs(state), alert, tips, content(state)).children);
    for (const input of untaken) {
      if (!input.isConnected || `${settingIn(input).value}` === input.dataset.value)
        untaken.delete(input);
    }
    // An attribute sets only a control's first value, and the reply to one change must not undo the next.
    for (const each of dialog.querySelectorAll("[data-value]")) {
      const input = /** @type {HTMLInputElement} */ (each);
      if (untaken.has(input)) continue;
      if (input.type === "checkbox") input.checked = input.dataset.value === "true";
      else if (input !== document.activeElement) input.value = input.dataset.value ?? "";
    }
    if (!dialog.open) dialog.showModal();
  }

  dialog.onclose = () => {
    untaken.clear();
    if (state) send({ type: "panel", about: null });
  };
  dialog.oninput = ({ target }) => {
    const input = /** @type {HTMLInputElement} */ (target);
    if (!input.form && input.name) untaken.add(input);
  };
  dialog.onsubmit = (event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    const [type, child] = [form.getAttribute("name"), state?.about ?? ""];
    const given = (/** @type {string} */ field) => `${new FormData(form).get(field)}`;
    if (type === "join") send({ type, child, other: given("other") });
    else send({ type: type === "remove" ? type : "rename", child, name: given("name") });
  };
  dialog.onchange = async ({ target }) => {
    const input = /** @type {HTMLInputElement} */ (target);
    const file = input.files?.[0];
    tooLarge = Boolean(file && state && file.size > state.largest);
    if (tooLarge) draw();
    else if (file) send({ type: "load", content: await base64Of(file) });
    else if (!input.form && input.name) send({ type: "set", ...settingIn(input) });
    if (file) input.value = "";
  };

  return {
    /**
     * @param {GrownUps | null} next
     * @param {Record<string, string>} pictures
     * @param {string[]} fromTheHost
     */
    show(next, pictures, fromTheHost) {
      if (next?.about !== state?.about || next?.children.length !== state?.children.length)
        asking = "";
      [state, gallery.pictures, advice] = [next, pictures, fromTheHost];
      draw();
    },
  };
}
