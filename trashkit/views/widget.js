// The anywidget host. anywidget loads a single module, so the others arrive as text and are
// linked here; a plain page imports board.js directly.

/** @typedef {import("@anywidget/types").AnyModel} Model */

/**
 * @param {Record<string, string>} sources
 * @returns {Promise<typeof import("./board.js")>}
 */
async function importBoard(sources) {
  /** @type {Record<string, string>} */
  const urls = {};
  /** @type {(name: string) => string} */
  const link = (name) => {
    if (!urls[name]) {
      const source = sources[name].replace(
        /from "\.\/(.+?)"/g,
        (_, file) => `from "${link(file)}"`,
      );
      urls[name] = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    }
    return urls[name];
  };
  const board = await import(link("board.js"));
  Object.values(urls).forEach(URL.revokeObjectURL);
  return board;
}

/** @param {{model: Model, el: HTMLElement}} widget */
async function render({ model, el }) {
  const { mountBoard } = await importBoard(model.get("_modules"));
  const board = mountBoard(el, (message) => model.send(message));
  const update = () => board.show(model.get("_state"), model.get("_pictures"));
  model.on("change:_state", update);
  model.on("msg:custom", () => el.scrollIntoView({ block: "nearest" }));
  update();
  return board.close;
}

export default { render };
