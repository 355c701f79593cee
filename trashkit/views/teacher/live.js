// Hosts the parts of the teacher's pages that change while a class plays.

import { patch } from "../dom.js";
import { projector } from "./projector.js";
import { binder, heading, joining, preview, report, upload } from "./sections.js";
import { tables } from "./tables.js";

const CHECK_MS = 2000;

/**
 * @typedef {object} Place What a part is given, beside its state.
 * @property {HTMLElement} root
 * @property {Record<string, string>} pictures
 * @property {(message: object, buffers?: ArrayBuffer[]) => void} post
 * @property {Record<string, any>} local What only this page knows, such as a half-pressed button.
 * @property {() => void} redraw
 */

/** @type {Record<string, (state: any, place: Place) => import("../dom.js").Described>} */
const PARTS = { binder, heading, joining, preview, projector, report, tables, upload };

/**
 * A restart ends this page's kernel. The class lives on in the server, so a reload restores all.
 * @param {string} address
 * @param {Place} place
 */
function watchServer(address, place) {
  let first = "";
  const check = async () => {
    // JupyterHub asks for this even when nothing is changed.
    const headers = { "X-XSRFToken": document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] ?? "" };
    const now = await fetch(address, { headers, redirect: "error" })
      .then((reply) => reply.json())
      .catch(() => ({}));
    first ||= now.instance;
    if (now.instance && now.instance !== first) location.reload();
    if (place.local.lost !== !now.instance) {
      place.local.lost = !now.instance;
      place.redraw();
    }
  };
  check();
  return window.setInterval(check, CHECK_MS);
}

/**
 * @param {HTMLElement} host
 * @param {Place["post"]} post
 */
export function mount(host, post) {
  const root = document.createElement("div");
  root.className = "trashkit tk-live";
  host.append(root);
  /** @type {any} */
  let state;
  let watch = 0;
  /** @type {Place} */
  const place = {
    root,
    post,
    pictures: {},
    local: {},
    redraw: () => patch(root, state.part ? [PARTS[state.part](state, place)] : []),
  };
  addEventListener("resize", () => state?.part === "projector" && place.redraw());
  return {
    /**
     * @param {any} next
     * @param {Record<string, string>} pictures
     */
    show(next, pictures) {
      [state, place.pictures] = [next, pictures];
      if (next.watch && !watch) {
        watch = watchServer(next.watch, place);
        // Behind a proxy, only the browser knows the address that pupils must use.
        post({ origin: location.origin });
      }
      place.redraw();
    },
    close: () => clearInterval(watch),
  };
}
