// Which copy of the lesson is open, and the ways of changing to another.

import { say } from "../frame/words.js";
import { chooseCopy } from "./copies.js";
import { facts } from "./facts.js";
import { chooseFile, download, MOST_MEGABYTES } from "./files.js";
import { newCopy, Work } from "./work.js";

/** @import { Notebook } from "./ipynb.js" */
/** @import { Copy, Keeper } from "./work.js" */

export class OpenCopy {
  /** @type {Work | undefined} */
  work;
  /** Whether earlier work could not be looked for. */
  isUnread = false;
  #keeper;
  #lesson;
  #tell;
  #changed;
  /** @type {import("./editor.js").Editor | undefined} */
  #editor;

  /**
   * @param {Keeper} keeper
   * @param {import("../contract.js").OpenedLesson} lesson
   * @param {(text: string) => void} tell Shows a passing notice.
   * @param {() => void} changed
   */
  constructor(keeper, lesson, tell, changed) {
    this.#keeper = keeper;
    this.#lesson = lesson;
    this.#tell = tell;
    this.#changed = changed;
  }

  get owner() {
    return this.#keeper.owner;
  }

  #original(name = "") {
    return newCopy(this.#lesson.notebook, this.#lesson.edition, name);
  }

  async #copies() {
    const copies = await this.#keeper.copies().catch(() => null);
    this.isUnread = !copies;
    this.#changed();
    return copies ?? [];
  }

  /**
   * A tab's history knows its copy through a reload or a restored session. Whoever comes by a link
   * may be someone else, and is asked.
   */
  async firstCopy() {
    const copies = await this.#copies();
    if (this.owner) return copies[0] ?? this.#original(this.owner.name);
    const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
      performance.getEntriesByType("navigation")
    );
    const own = copies.find(({ id }) => id === history.state?.copy);
    if (own && arrival?.type !== "navigate") return own;
    const choice = copies.length ? await chooseCopy(this.#keeper, copies) : "new";
    return typeof choice === "string" ? this.#original() : choice;
  }

  /**
   * @param {Copy} copy
   * @param {import("./editor.js").Editor | undefined} editor Needed only the first time.
   */
  async open(copy, editor = this.#editor) {
    if (!editor) return;
    this.#editor = editor;
    await this.work?.keep();
    // It would be gone for good.
    if (this.work && (!this.work.isKept || this.owner)) await this.download();
    this.work?.close();
    this.work = undefined;
    await editor.open(this.#lesson.file, JSON.parse(copy.text));
    const changed = () => {
      const id = this.work?.copy.id;
      if (history.state?.copy !== id) history.replaceState({ copy: id }, "");
      this.#changed();
    };
    this.work = new Work(this.#keeper, copy, () => editor.notebook, changed);
    const isOld = copy.edition && copy.edition !== this.#lesson.edition;
    const revised = say(
      "This lesson has changed since you began. For the new one, choose More, and then Start again.",
    );
    this.#tell(isOld ? revised : "");
    changed();
  }

  async download() {
    if (this.#editor) await download(this.#editor.notebook, this.#lesson, this.work?.name ?? "");
  }

  async handIn() {
    const [name, notes] = [this.work?.name, { handed_in: Date.now() / 1000 }];
    if (!name || !this.#editor) return this.#tell(say("Type your name first, at the top."));
    await download(this.#editor.notebook, this.#lesson, name, notes);
    this.#tell(
      say("Your file is in your downloads. Send it to your teacher, in your school's usual way."),
    );
  }

  async startAgain() {
    const before = this.work;
    await this.open(this.#original(before?.name));
    if (this.owner) {
      this.#tell(say("This is the original. Your earlier work is in your downloads."));
      await this.work?.keepAsItIs();
    } else if (before?.copy.revision && !before.hasFailed) {
      this.#tell(say("This is the original. Your earlier work is under More, in Other copies."));
    }
  }

  async chooseAnother() {
    await this.work?.keep();
    const choice = await chooseCopy(this.#keeper, await this.#copies(), this.work?.copy.id);
    if (choice !== "same") await this.open(choice === "new" ? this.#original() : choice);
  }

  openFile() {
    chooseFile((notebook, file) => this.#take(notebook, file));
  }

  /**
   * @param {Notebook | null} notebook
   * @param {string} file
   */
  async #take(notebook, file) {
    if (!notebook) {
      const fields = { file, most: MOST_MEGABYTES };
      return this.#tell(say("{file} is not a notebook, or is larger than {most} MB.", fields));
    }
    const { lesson, student } = notebook.metadata.trashkit ?? {};
    const other = facts.lessons.find(({ id }) => id === lesson && id !== this.#lesson.id);
    if (other) {
      const fields = { file, title: other.title };
      return this.#tell(
        say("{file} is from “{title}”. Open that lesson, and then the file.", fields),
      );
    }
    const name = this.owner?.name ?? (typeof student === "string" ? student : "");
    await this.open(newCopy(JSON.stringify(notebook), "", name));
    await this.work?.keepAsItIs();
  }
}
