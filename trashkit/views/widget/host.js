// Joins a board, or a part of the teacher's pages, to its anywidget model.

/** @import { Halt } from "../frame/board.js" */

/**
 * If this module takes two seconds to load, anywidget still draws it, but drops every message
 * from the kernel ever after. Then the messages go straight to ipywidgets' own handler.
 * anywidget has no setting for that wait, and no public way to undo what follows from it.
 * @param {any} widget The ipywidgets model behind anywidget's.
 */
async function mendIfDeaf(widget) {
  try {
    await widget._handle_comm_msg({ content: { data: {} } });
  } catch {
    const plain = Object.getPrototypeOf(widget.constructor).prototype;
    widget.comm.on_msg(plain._handle_comm_msg.bind(widget));
    widget.comm.send({ method: "request_state" }, {});
  }
}

/**
 * Only the connection's own word counts, never silence, for a notebook's kernel may just be busy.
 * @param {any} kernel A `KernelConnection` of @jupyterlab/services.
 * @param {(halt: Halt) => void} report
 */
function watchKernel(kernel, report) {
  let stopped = false;
  const signals = [kernel.statusChanged, kernel.connectionStatusChanged, kernel.disposed];
  let halt = "";
  const look = () => {
    stopped ||= kernel.isDisposed || /restarting|dead/.test(kernel.status);
    const away = kernel.connectionStatus === "connected" ? "" : "reconnecting";
    const now = stopped ? "stopped" : away;
    if (now !== halt) report(now);
    halt = now;
  };
  for (const signal of signals) signal.connect(look);
  return () => signals.map((signal) => signal.disconnect(look));
}

/**
 * anywidget's `_css` would add a copy for each widget, and each copy restyles the whole page.
 * @param {string} textContent
 */
function addStylesOnce(textContent) {
  const added = [...document.head.querySelectorAll("style")];
  if (added.some((style) => style.textContent === textContent)) return;
  document.head.append(Object.assign(document.createElement("style"), { textContent }));
}

/**
 * @template S The state that the kernel sends.
 * @typedef {object} Mounted
 * @property {(state: S, pictures: Record<string, string>) => void} show
 * @property {() => void} [comeForward]
 * @property {() => void} [close]
 */

/**
 * @template S
 * @param {(host: HTMLElement, post: (message: object, buffers?: ArrayBuffer[]) => void) => Mounted<S>} mount
 * @param {import("@anywidget/types").RenderProps} widget
 */
export async function render(mount, { model, el }) {
  addStylesOnce(model.get("_styles"));
  const board = mount(el, (message, buffers) => model.send(message, undefined, buffers));
  /** @type {Halt} */
  let halt = "";
  const update = () => board.show({ ...model.get("_state"), halt }, model.get("_pictures"));
  model.on("change:_state", update);
  model.on("msg:custom", ({ come_forward }) => come_forward && board.comeForward?.());
  update();

  // Setting nothing is the one way to be handed the model itself.
  const widget = /** @type {any} */ (model).set({});
  if (widget?._handle_comm_msg) await mendIfDeaf(widget);
  // A Voila page watches for itself, and other hosts keep their kernel out of reach.
  const kernel = !document.body.dataset.voila && Reflect.get(model.widget_manager ?? {}, "kernel");
  const stopWatching =
    kernel &&
    watchKernel(kernel, (now) => {
      halt = now;
      update();
    });
  return () => {
    if (stopWatching) stopWatching();
    board.close?.();
  };
}
