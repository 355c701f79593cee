// The one notebook that Jupyter has open. Nothing else in the page speaks to Jupyter's own objects.

import { Checks } from "./checks.js";
import { withoutWidgets } from "./ipynb.js";

/** @import { Notebook } from "./ipynb.js" */

const KERNEL = { name: "python" };
const LONGEST_DRAWING_MS = 10_000;

export class Editor {
  #app;
  #documents;
  #changed;
  #checks = new Checks();
  /** @type {any} */
  #panel;
  /** @type {object} */
  #ownKernel = {};
  #hasRunCode = false;
  /** Until the text of the notebook last opened is drawn, from its top. */
  drawn = Promise.resolve();

  /**
   * @param {{app: any, documents: any}} jupyter
   * @param {() => void} changed
   */
  constructor({ app, documents }, changed) {
    this.#app = app;
    this.#documents = documents;
    this.#changed = changed;
  }

  /**
   * One that follows another gets a new Python, with none of that one's variables.
   * @param {string} file
   * @param {Notebook} notebook
   */
  async open(file, notebook) {
    this.#panel ??= await this.#openEmpty(file);
    const { model } = this.#panel;
    const { kernelspec, language_info } = notebook.metadata;
    this.#ownKernel = { kernelspec, language_info };
    const metadata = { ...notebook.metadata, kernelspec: { ...KERNEL, display_name: "Python" } };
    model.fromJSON({ ...notebook, metadata: { ...metadata, language_info: KERNEL } });
    this.#checks = new Checks(notebook);
    model.sharedModel.clearUndoHistory();
    this.#panel.content.activeCellIndex = 0;
    this.drawn = this.#textIsDrawn().then(() => this.#panel.content.outerNode.scrollTo(0, 0));
    if (this.#hasRunCode) this.restart();
  }

  /** @param {string} file */
  async #openEmpty(file) {
    const { serviceManager } = this.#app;
    await serviceManager.kernelspecs.refreshSpecs();
    const content = { cells: [], metadata: {}, nbformat: 4, nbformat_minor: 5 };
    await serviceManager.contents.save(file, { type: "notebook", format: "json", content });
    const panel = this.#documents.open(file, "Notebook", KERNEL, { ref: "_noref" });
    panel.toolbar.hide();
    // There are no other files, so links are left as they were written.
    panel.context.urlResolver.isLocal = () => false;
    await panel.context.ready;
    panel.model.contentChanged.connect(() => this.#checks.noteOutputs(panel.model.cells));
    panel.model.contentChanged.connect(this.#changed);
    const note = (/** @type {unknown} */ _, /** @type {any} */ { msg }) => {
      this.#hasRunCode ||= msg.header.msg_type === "execute_request";
    };
    const { sessionContext } = panel;
    sessionContext.ready.then(() => sessionContext.session.kernel.anyMessage.connect(note));
    return panel;
  }

  /** @returns {Notebook} It names the kernel that it came with, so that it opens elsewhere. */
  get notebook() {
    const notebook = this.#checks.addedTo(withoutWidgets(this.#panel.model.toJSON()));
    return { ...notebook, metadata: { ...notebook.metadata, ...this.#ownKernel } };
  }

  /** Jupyter shows the notebook and each cell's text in its own time, and does not say when. */
  async #textIsDrawn() {
    const isBlank = (/** @type {any} */ { model, renderer }) =>
      model.type === "markdown" && !renderer?.node.childElementCount;
    const { content } = this.#panel;
    const end = Date.now() + LONGEST_DRAWING_MS;
    while ((!content.outerNode.scrollHeight || content.widgets.some(isBlank)) && Date.now() < end) {
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
  }

  /** @param {number} index */
  async scrollTo(index) {
    await this.#textIsDrawn(); // Jupyter hides it all again for a moment, when its theme comes.
    this.#panel.content.widgets[index]?.node.scrollIntoView();
  }

  /** @param {string} command */
  async #do(command) {
    await this.#panel.sessionContext.ready;
    this.#panel.content.activate();
    await this.#app.commands.execute(`notebook:${command}`);
  }

  /** Text is passed over, so that each press runs something. */
  run() {
    const { content } = this.#panel;
    const isToRun = (/** @type {any} */ cell, /** @type {number} */ index) =>
      index >= content.activeCellIndex && (cell.model.type === "code" || cell.rendered === false);
    const next = content.widgets.findIndex(isToRun);
    if (next >= 0) content.activeCellIndex = next;
    // Or its result would come out of sight.
    const { node } = content.activeCell;
    if (node.getBoundingClientRect().bottom > innerHeight * 0.7) node.scrollIntoView();
    return this.#do("run-cell-and-select-next");
  }

  runAll() {
    return this.#do("run-all-cells");
  }

  /** @param {"code" | "markdown"} type */
  async add(type) {
    await this.#do("insert-cell-below");
    await this.#do(`change-cell-to-${type}`);
    await this.#do("enter-edit-mode");
  }

  bringBackCell() {
    return this.#do("undo-cell-action");
  }

  /** It cannot reach the cell that is running. */
  dropWaitingCells() {
    this.#panel.sessionContext.session?.kernel?.interrupt();
  }

  async restart() {
    this.#hasRunCode = false;
    await this.#panel.sessionContext.ready;
    await this.#panel.sessionContext.restartKernel();
  }
}
