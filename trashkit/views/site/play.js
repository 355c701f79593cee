// The family's page on a static site. It is drawn, and takes a tap, while Python is still starting.

import { hello, language, showFamily } from "../family/show.js";
import { openDatabase, ROWS, result } from "../frame/database.js";
import { h } from "../frame/dom.js";
import { picture } from "../frame/parts.js";
import { say, useWords } from "../frame/words.js";
import { updated } from "../socket/link.js";
import { database, site, startPython, top } from "./facts.js";
import { isInstalled, isIos, leadToHomeScreen } from "./home-screen.js";
import { takeANewVersion } from "./versions.js";

/** @import { FamilyMessage, FamilyScreen, FirstScreen, Update } from "../contract.js" */

const code = Object.hasOwn(site.languages, language) ? language : "en";
const { home, guides, words, first } = site.languages[code];
useWords(words);
document.querySelector("link[rel=manifest]")?.setAttribute("href", `${top}${code}.webmanifest`);

const pictures = { ...first.pictures, ...site.pictures };
let loaded = 0;
let failure = "";
let unread = "";
let isSilent = false;
let isKept = true;
let isLasting = isInstalled;
let hasAskedToLast = false;
let mayPlayHere = !isIos || isInstalled;
let hasBeenTapped = false;
/** @type {"nothing" | "first screen" | "live"} */
let showing = "nothing";
let firstPrompt = "";
/** @type {FamilyScreen} */
let live;

const greeting = hello();
// A version that is waiting takes over before any child has been chosen, and never later.
const post = startPython(hear, greeting.child ? undefined : takeANewVersion(top));

/** @param {import("./facts.js").FromWorker} message */
function hear(message) {
  isSilent = "silent" in message;
  if ("loaded" in message) loaded = message.loaded;
  if ("failed" in message) failure = message.failed;
  if ("unread" in message) unread = message.unread;
  if (!("updates" in message)) return page.draw();
  isKept = message.isKept;
  document.body.dataset.busy = `${message.busy}`;
  JSON.parse(message.updates).forEach(show);
}

/** @param {Update} update */
function show(update) {
  live = updated(live, update);
  const { prompt } = live.view;
  // The same words, which have been heard already.
  if (prompt && showing !== "live" && prompt.text === firstPrompt) prompt.id = -1;
  if (showing !== "live") keepOffline();
  // Firefox asks the user, so elsewhere this waits until there is something to keep.
  if ((isIos || !live.is_empty) && !hasAskedToLast) askToLast();
  showing = "live";
  page.show(live, Object.assign(pictures, update.pictures), update);
}

/** @param {FamilyMessage} message */
function send(message) {
  post({ message: JSON.stringify(message) });
  hasBeenTapped = true;
  if (showing !== "live") page.draw();
}

function stay() {
  mayPlayHere = true;
  page.draw();
}

function playWithoutStorage() {
  unread = "";
  post({ without: "storage" });
  page.draw();
}

/** @param {FamilyScreen | null} screen */
function curtain(screen) {
  const cause =
    failure ||
    unread ||
    (isSilent ? say("It is taking too long. Closing other tabs may help.") : "");
  if (!cause && screen?.is_empty && !mayPlayHere) {
    return leadToHomeScreen(pictures, stay);
  }
  if (!cause && (showing === "live" || (showing === "first screen" && !hasBeenTapped))) return null;
  const isLoading = loaded < 1;
  const title = isLoading ? say("Getting the games…") : say("Nearly ready…");
  const again = { class: "tk-go", tap: () => location.reload() };
  const instead = { class: "tk-instead", tap: playWithoutStorage };
  const trouble = unread
    ? say("This browser could not open the children's gardens just now.")
    : say("The games could not be started. Check the connection.");
  const content = cause
    ? [
        h("p", {}, trouble, h("small", {}, cause.trim().split("\n").at(-1))),
        h("button", again, picture({ pictures }, "again"), say("Tap to start again")),
        unread && h("button", instead, say("Play without saving")),
      ]
    : [h("p", {}, title), h("progress", { value: isLoading ? loaded : null, "aria-label": title })];
  return h("div", { class: "tk-curtain" }, picture({ pictures }, "raccoon"), content);
}

function note() {
  if (!isKept) return say("This browser is not saving. Download each child before you close it.");
  return isLasting ? "" : say("Add this page to the Home Screen, to keep the children's gardens.");
}

function advice() {
  if (!isKept)
    return say(
      "This browser's storage is full or forbidden. Play goes on, but is lost when the " +
        "page closes, unless you download each child.",
    );
  if (isLasting) return "";
  return say(
    "Children are kept in this browser only. Safari clears a site that is not used for " +
      "seven days, unless it is on the Home Screen (Share, then Add to Home Screen). The " +
      "Home Screen starts empty: download each child here, and load them there.",
  );
}

const page = showFamily({ link: { send, play: send }, home, guides, curtain, note, advice });
post({ message: JSON.stringify(greeting) });

async function askToLast() {
  hasAskedToLast = true;
  const isGranted = await navigator.storage?.persist?.().catch(() => false);
  isLasting ||= Boolean(isGranted) && !isIos;
}

/** Only once Python is up, or the two would fetch the same files at once. Plain HTTP has none. */
function keepOffline() {
  navigator.serviceWorker?.register(`${top}offline.js`).catch(() => {});
}

/** The children's pictures as they were last time, or else the screen for a first visit. */
async function showFirstScreen() {
  const row = await openDatabase(database)
    .then((rows) => result(rows.transaction(ROWS).objectStore(ROWS).get("first")))
    .catch(() => null);
  // Nothing is known of the children, so the screen must wait for the worker's word.
  if (row === null) return page.draw();
  /** @type {FirstScreen} */
  const { screen, pictures: own } = row ? JSON.parse(row) : first;
  if (showing !== "nothing" || screen.view.language !== code) return page.draw();
  [showing, firstPrompt] = ["first screen", screen.view.prompt?.text ?? ""];
  page.show(screen, Object.assign(pictures, own), { serial: 0 });
}

if (greeting.child) page.draw();
else showFirstScreen();
