// Takes hand-ins that are dropped or chosen, and asks whose the doubtful ones are.

import { h } from "../frame/dom.js";
import { say } from "../frame/words.js";
import { pill } from "./controls.js";
import { askServer, PIECE_BYTES } from "./load.js";
import { nameOf } from "./marks.js";

/**
 * @import { ListedPupils, DroppedRow } from "../contract.js"
 * @import { Draw, Place } from "./live.js"
 *
 * @typedef {object} Drop The latest, at `address`.
 * @property {string} address
 * @property {DroppedRow[]} rows
 * @property {string} [problem]
 * @property {number} [sent] From 0 to 1, until it has been marked.
 *
 * @typedef {[path: string, file: File]} Found
 */

/**
 * Safari unpacks a zip as it downloads it, so a folder will do too.
 * @param {any} entry
 * @returns {Promise<Found[]>}
 */
async function filesIn(entry) {
  if (entry.isFile) return [[entry.fullPath, await new Promise((...ends) => entry.file(...ends))]];
  const [reader, found] = [entry.createReader(), /** @type {Found[]} */ ([])];
  for (;;) {
    const some = await new Promise((...ends) => reader.readEntries(...ends));
    if (!some.length) return found;
    for (const each of some) found.push(...(await filesIn(each)));
  }
}

/** @param {DataTransfer} transfer */
async function dropped({ items, files }) {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  return entries.length ? (await Promise.all(entries.map(filesIn))).flat() : chosen(files);
}

/** @type {(files: FileList | null) => Found[]} */
const chosen = (files) => [...(files ?? [])].map((file) => [file.name, file]);

/**
 * @param {Found[]} files
 * @param {ListedPupils} listed
 * @param {Place} place
 */
async function send(files, listed, place) {
  if (!files.length || place.local.drop?.sent !== undefined) return;
  const address = `${listed.address}homework/${crypto.getRandomValues(new Uint32Array(3)).join("")}`;
  const total = files.reduce((sum, [, { size }]) => sum + size, 1);
  let done = 0;
  for (const [path, file] of files) {
    const saved = `${Math.max(0, Math.floor(file.lastModified / 1000))}`;
    for (let at = 0; at === 0 || at < file.size; at += PIECE_BYTES) {
      place.change({ drop: { address, rows: [], sent: (done + at) / total } });
      const piece = file.slice(at, at + PIECE_BYTES);
      const { problem } = await askServer(
        "PUT",
        address,
        { file: path, saved, at: `${at}` },
        piece,
      );
      if (problem) return place.change({ drop: { address, rows: [], problem } });
    }
    done += file.size;
  }
  const { rows = [], problem } = await askServer("POST", address, {});
  place.change({ drop: { address, rows, problem } });
  place.post({ handed_in: true });
}

/**
 * @param {number} number
 * @param {number} pupil
 * @param {Place} place
 */
async function answer(number, pupil, place) {
  const asked = { number: `${number}`, pupil: `${pupil}` };
  const { rows: [row] = [], problem } = await askServer(
    "POST",
    `${place.local.drop?.address}`,
    asked,
  );
  const drop = /** @type {Drop} */ (place.local.drop);
  const rows = drop.rows.map((each) => (each.number === row?.number ? row : each));
  place.change({ drop: { ...drop, rows, problem } });
  place.post({ handed_in: true });
}

/**
 * @param {ListedPupils} listed
 * @param {Place} place
 */
function listen(listed, place) {
  const { root } = place;
  root.ondragover = (event) => event.preventDefault();
  root.ondrop = async (event) => {
    event.preventDefault();
    if (event.dataTransfer) await send(await dropped(event.dataTransfer), listed, place);
  };
  root.onchange = async ({ target }) => {
    if (target instanceof HTMLSelectElement && target.value) {
      await answer(Number(target.name), Number(target.value), place);
    } else if (target instanceof HTMLInputElement) {
      await send(chosen(target.files), listed, place);
      target.value = "";
    }
  };
}

/**
 * @param {DroppedRow} row
 * @param {ListedPupils} listed
 * @param {Place} place
 */
function question({ number, file, name, title, likely }, listed, place) {
  const asked = name ? say("Who is “{name}”?", { name }) : say("Whose is this?");
  const suggested = likely.map((pupil) =>
    pill({ key: pupil, tap: () => answer(number, pupil, place) }, nameOf(listed, pupil)),
  );
  const everyone = listed.pupils.map(([value, label]) => h("option", { value }, label));
  const other = h("option", { value: "" }, likely.length ? say("Someone else…") : say("Choose…"));
  return h(
    "li",
    { key: number, "data-asks": true },
    h("span", {}, h("b", {}, asked), h("small", {}, `${file} · ${title}`)),
    suggested,
    h("select", { class: "tk-pill", name: number, "aria-label": asked }, other, everyone),
  );
}

/** @type {Draw<ListedPupils>} */
export function homework(listed, place) {
  listen(listed, place);
  const { drop } = place.local;
  const { rows = [], problem, sent } = drop?.address.startsWith(listed.address) ? drop : {};
  const kept = rows.flatMap(({ pupil, name }) => {
    const own = pupil ? nameOf(listed, pupil) : "";
    return own ? [name && name !== own ? `${own} (${name})` : own] : [];
  });
  const unsure = rows.filter((row) => !row.pupil && !row.problem);
  const passedOver = rows
    .filter((row) => row.problem)
    .map(({ number, file, problem: why }) =>
      h("li", { key: number }, h("span", {}, h("b", {}, say("Passed over {file}", { file })), why)),
    );
  const input = h("input", { type: "file", multiple: "", disabled: sent !== undefined });
  const marked = say("Marked ({n}): {names}", { n: kept.length, names: kept.sort().join(", ") });
  return h(
    "section",
    { class: "tk-homework", "aria-label": say("Homework") },
    h(
      "p",
      {},
      h("label", { class: "tk-pill tk-upload" }, say("Mark homework"), input),
      sent === undefined
        ? say("Or drop the files here, or the zip from Google Classroom, Canvas or Moodle.")
        : h("progress", { value: sent, "aria-label": say("Mark homework") }),
    ),
    problem && h("p", { role: "alert" }, problem),
    kept.length > 0 && h("p", { role: "status" }, marked),
    unsure.length + passedOver.length > 0 &&
      h(
        "ul",
        {},
        unsure.map((row) => question(row, listed, place)),
        passedOver,
      ),
  );
}
