// Sends a saved class straight to the server, in pieces that any proxy will take.

import { say } from "../frame/words.js";
import { filePicker } from "./controls.js";

export const PIECE_BYTES = 1_000_000;

/**
 * Whatever goes wrong is its answer's `problem`, in the teacher's language.
 * @param {"PUT" | "POST"} method
 * @param {string} address
 * @param {Record<string, string>} fields
 * @param {Blob} [piece]
 */
export function askServer(method, address, fields, piece) {
  const headers = { "X-XSRFToken": document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] ?? "" };
  const lang = new URLSearchParams(location.search).get("lang") ?? "";
  const body = new Blob(piece ? [piece] : []);
  return fetch(`${address}?${new URLSearchParams({ ...fields, lang })}`, { method, headers, body })
    .then((reply) => reply.json())
    .catch(() => ({ problem: say("The file stopped arriving. Nothing was loaded.") }));
}

/**
 * All of it is loaded, as a new class, or none.
 * @param {string} baseUrl
 * @param {File} file
 * @returns {Promise<{id?: string, problem?: string}>}
 */
async function loadClass(baseUrl, file) {
  const key = crypto.getRandomValues(new Uint32Array(3)).join("");
  for (let at = 0; ; at += PIECE_BYTES) {
    const fields = { at: `${at}`, of: `${file.size}`, file: file.name };
    const piece = file.slice(at, at + PIECE_BYTES);
    const answer = await askServer("PUT", `${baseUrl}trashkit/load/${key}`, fields, piece);
    if (answer.id !== null) return answer;
  }
}

/** @type {import("./live.js").Draw<import("../contract.js").LoadPart>} */
export function load({ base_url }, place) {
  return filePicker(say("Load a saved class"), place, async (file) => {
    place.post({ problem: "" });
    const { id, problem } = await loadClass(base_url, file);
    place.post(id ? { loaded: id } : { problem });
  });
}
