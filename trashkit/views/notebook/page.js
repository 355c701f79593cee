// A lesson's notebook, in a page of its own. Its host says only where work is kept.

import { say, useWords } from "../frame/words.js";
import { drawBar, nameField } from "./bar.js";
import { Editor } from "./editor.js";
import { asked, facts, language } from "./facts.js";
import { startJupyter } from "./jupyter.js";
import { Kernel } from "./kernel.js";
import { OpenCopy } from "./open-copy.js";
import { followLinksToLessons, removeText, showList, showText } from "./reading.js";
import { Starting } from "./starting.js";

/** @import { Choice, Notice } from "./bar.js" */

// How long Python is given to heed Stop, before it is ended.
const STOPPING_MS = 3000;
// A board's own ticks keep Python busy for moments at a time, which is not worth showing.
const LONG_TICK_MS = 1000;

/** @type {Starting} */
let starting;
/** @type {Kernel} */
let kernel;
/** @type {Editor | undefined} */
let editor;
/** @type {OpenCopy | undefined} */
let opened;
/** @type {import("./work.js").Work | undefined} */
let shownWork;
let passing = "";
/** @type {unknown} */
let longRequest;
let whenReady = () => {};

/** @param {string} text */
function tell(text) {
  passing = text;
  draw();
}

/** @param {import("./python.js").FromPython} news */
function hear(news) {
  if ("bytes" in news) starting.count(news.bytes);
  if ("failed" in news) starting.fail(news.failed);
  if ("crashed" in news) restart();
  if ("isReady" in news) {
    starting.finish("python");
    whenReady();
  }
}

/** @param {boolean} isStarting */
function kernelChanged(isStarting) {
  if (isStarting) starting.begin();
  const { request } = kernel;
  const noteIfStillAtIt = () => {
    longRequest = request;
    if (kernel.request === request) draw();
  };
  if (request) setTimeout(noteIfStillAtIt, LONG_TICK_MS);
  draw();
}

function restart() {
  editor?.restart();
  tell(say("Python has been started afresh. Your work is all here: run its cells again."));
}

function stop() {
  const { request } = kernel;
  editor?.dropWaitingCells();
  kernel.interrupt();
  setTimeout(() => request && kernel.request === request && restart(), STOPPING_MS);
}

/** @returns {Notice[]} */
function notices() {
  const work = opened?.work;
  /** @type {Choice} */
  const again = [say("Try again"), () => location.reload()];
  /** @type {Choice} */
  const download = [say("Download"), () => opened?.download()];
  const forgetParting = () => {
    if (work) work.hasParted = false;
    draw();
  };
  /** @type {(Notice | false | "" | undefined)[]} */
  const all = [
    (starting.failure || starting.isSilent) && {
      text: say("Python could not be started. Check the connection."),
      detail: starting.failure || say("It is taking too long. Closing other tabs may help."),
      isTrouble: true,
      choices: [again],
    },
    work?.hasFailed && {
      text: say("Your work is not being saved. Download it before you close this page."),
      isTrouble: true,
      choices: [download],
    },
    opened?.isUnread &&
      !work?.hasFailed && {
        text: say("Saved work could not be opened just now, and new work may not be saved."),
        isTrouble: true,
        choices: work ? [again, download] : [again],
      },
    work?.hasParted && {
      text: say(
        "This notebook was changed in another tab too. Both are under More, in Other copies.",
      ),
      choices: [[say("OK"), forgetParting]],
    },
    ...(opened?.owner?.notices() ?? []),
    passing && { text: passing, choices: [[say("OK"), () => tell("")]] },
  ];
  return all.flatMap((notice) => notice || []);
}

/** @param {boolean} isRunning */
function status(isRunning) {
  const work = opened?.work;
  if (starting.failure) return "";
  if (!starting.isReady || !work) return say("Starting Python…");
  if (isRunning) return say("Running…");
  return work.copy.revision && !work.hasFailed ? say("Saved") : say("Ready");
}

function draw() {
  const work = opened?.work;
  const { request } = kernel;
  const isRunning =
    starting.isReady &&
    Boolean(request) &&
    (request === longRequest || request.header.msg_type === "execute_request");
  drawBar({
    isOpen: Boolean(work),
    isRunning,
    loaded: (starting.isReady && work) || starting.failure ? null : starting.loaded,
    status: status(isRunning),
    notices: notices(),
    acts: {
      run: () => editor?.run(),
      runAll: () => editor?.runAll(),
      stop,
      download: () => opened?.download(),
    },
    handIn: opened?.owner ? null : () => opened?.handIn(),
    more: [
      [say("Add code"), () => editor?.add("code")],
      [say("Add text"), () => editor?.add("markdown")],
      [say("Bring back a deleted cell"), () => editor?.bringBackCell()],
      [say("Restart Python"), restart],
      [say("Start again"), () => opened?.startAgain()],
      ...(opened?.owner?.choices ?? [[say("Other copies"), () => opened?.chooseAnother()]]),
      [say("Open a downloaded notebook"), () => opened?.openFile()],
    ],
  });
  if (work && work !== shownWork) nameField().value = work.name;
  shownWork = work;
}

export const isKept = () => opened?.work?.isKept ?? true;

function watchWork() {
  nameField().oninput = () => {
    if (opened?.work) opened.work.name = nameField().value.trim();
    opened?.work?.keep();
  };
  addEventListener("beforeunload", (event) => {
    if (!isKept()) event.preventDefault();
  });
}

/**
 * @param {string} id
 * @param {import("./work.js").Keeper} keeper
 */
async function open(id, keeper) {
  const fetching = fetch(`lessons/${encodeURIComponent(id)}.json`);
  const jupyter = startJupyter(
    (bytes) => starting.count(bytes),
    (shared) => kernel.plugin(shared),
  );
  jupyter.then(
    () => starting.finish("jupyter"),
    (error) => starting.fail(error),
  );
  const reply = await fetching;
  if (!reply.ok) throw new Error(`${id}.json did not come.`);
  /** @type {import("../contract.js").OpenedLesson} */
  const lesson = await reply.json();
  document.title = `${lesson.title} · trashkit`;
  showText(lesson.cells);
  opened = new OpenCopy(keeper, lesson, tell, draw);
  const copy = await opened.firstCopy();
  editor = new Editor(await jupyter, () => opened?.work?.keep());
  await opened.open(copy, editor);
  await editor.drawn;
  const readTo = removeText();
  if (readTo > 0) editor.scrollTo(readTo);
}

/**
 * @param {(lesson: string) => import("./work.js").Keeper} keeperOf
 * @returns {Promise<void>} Once Python has started, if it does.
 */
export function showNotebook(keeperOf) {
  useWords(facts.words[language]);
  document.documentElement.lang = language;
  const id = asked.get("lesson") ?? "";
  const ready = new Promise((resolve) => (whenReady = () => resolve(undefined)));
  if (!facts.lessons.some((lesson) => lesson.id === id)) {
    showList(Boolean(id));
    return ready;
  }
  starting = new Starting(draw);
  kernel = new Kernel(hear, kernelChanged);
  draw();
  watchWork();
  followLinksToLessons();
  open(id, keeperOf(id)).catch((error) => starting.fail(error));
  return ready;
}
