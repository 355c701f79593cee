// The smaller parts of the dashboard.

import { h } from "../frame/dom.js";
import { picture } from "../frame/parts.js";
import { say } from "../frame/words.js";
import { beside, command, filePicker, opens, pill } from "./controls.js";

/**
 * @import { HeadingPart, JoiningPart } from "../contract.js"
 * @import { PreviewPart, UploadPart } from "../contract.js"
 * @import { Draw } from "./live.js"
 */

/** @type {Draw<HeadingPart>} */
export function heading({ home, projector, languages, class_id }, place) {
  // So that a reload opens this class, and not whichever was played last.
  const address = new URL(location.href);
  if (document.body.dataset.voila && class_id && address.searchParams.get("class") !== class_id) {
    address.searchParams.set("class", class_id);
    history.replaceState(history.state, "", address);
  }
  return h(
    "div",
    { class: "tk-heading tk-flow" },
    h("a", { class: "tk-tool", href: home, "aria-label": say("Home") }, picture(place, "home")),
    h("h1", {}, say("Classroom")),
    projector && beside(projector, say("Open the projector")),
    languages.map(([lang, name]) =>
      h("a", { class: "tk-language", href: `?lang=${lang}&class=${class_id}`, lang }, name),
    ),
  );
}

/** @type {Draw<JoiningPart>} */
export function joining(state, place) {
  const { join, count, notes, others, asking } = state;
  const requests = asking.map(([holder, name]) =>
    h(
      "p",
      { class: "tk-notice", key: `${holder}`, role: "alert" },
      h("span", {}, say("A new device asks to play for {name}.", { name })),
      command(place, { do: "free", holder }, { "data-go": true }, say("Let it")),
      command(place, { do: "decline", holder }, {}, say("No")),
    ),
  );
  return h(
    "div",
    { class: "tk-joining" },
    state.is_open &&
      h(
        "div",
        { class: "tk-way-in tk-flow" },
        join && picture(place, "qr"),
        join &&
          h(
            "p",
            {},
            h("small", {}, say("Go to")),
            h("a", { href: join.link, target: "_blank" }, join.address),
            others.length > 0 && h("small", {}, say("or {others}", { others: others.join(", ") })),
          ),
        join &&
          h(
            "p",
            {},
            h("small", {}, say("Code")),
            h("strong", { class: "tk-join-code" }, join.code),
          ),
        h("p", { class: "tk-connected" }, count),
        pill(opens(place, "devices"), state.locked ? say("Devices (locked)") : say("Devices")),
      ),
    state.is_open && place.local.opened === "devices" && devices(state, place),
    requests,
    notes.map((note) => h("p", { class: "tk-notice" }, note)),
  );
}

/** @type {Draw<JoiningPart>} */
function devices({ locked, to_print }, place) {
  const lock = { title: say("While locked, only devices that are already in can play") };
  const change = { title: say("Printed codes stop working. Devices that are in stay in.") };
  return h(
    "div",
    { class: "tk-dropdown tk-flow", role: "group", "aria-label": say("Devices") },
    command(place, { do: "backtonames" }, { "data-go": true }, say("All devices back to names")),
    beside(to_print, say("Print the code")),
    command(place, { do: "lock", on: !locked }, lock, locked ? say("Unlock") : say("Lock")),
    command(place, { do: "newcode" }, change, say("Change the code")),
    command(place, { do: "join", on: false }, {}, say("Stop devices")),
  );
}

/** @type {Draw<PreviewPart>} */
export function preview({ children, note }, place) {
  const each = children.map(([name, face]) => h("li", {}, picture(place, face), h("b", {}, name)));
  return h("div", { class: "tk-preview" }, h("p", { role: "status" }, note), h("ul", {}, each));
}

/**
 * ipywidgets' own FileUpload sends a file of any size, and a large one drops the page's socket.
 * @type {Draw<UploadPart>}
 */
export function upload({ label, largest }, place) {
  return filePicker(label, place, async (file) => {
    place.post({ file: file.name }, file.size > largest ? [] : [await file.arrayBuffer()]);
  });
}
