// Safari clears a site that is left for a week, unless it is on the Home Screen. That has storage
// of its own, so the time to put it there is before there is a child to leave behind.

import { asked } from "../family/show.js";
import { h } from "../frame/dom.js";
import { picture } from "../frame/parts.js";
import { say } from "../frame/words.js";

export const isInstalled =
  matchMedia("(display-mode: standalone)").matches || Reflect.get(navigator, "standalone") === true;

// An iPad calls itself a Mac. Every browser on it has Safari's storage.
export const isIos =
  /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;

/**
 * @param {Record<string, string>} pictures
 * @param {() => void} stay
 */
export function leadToHomeScreen(pictures, stay) {
  const steps = [
    h("li", {}, picture({ pictures }, "share"), say("Tap Share. It may be under the ⋯ button.")),
    h("li", {}, picture({ pictures }, "add"), say("Choose Add to Home Screen.")),
    h("li", {}, picture({ pictures }, "raccoon"), say("From then on, open trashkit from there.")),
  ];
  const why = say(
    "There it keeps each child's garden, and works with no connection. Here in the " +
      "browser, gardens are erased after a week away.",
  );
  const isHomework = /^(games|lessons\/)/.test(asked.get("door") ?? "");
  return h(
    "div",
    { class: "tk-curtain tk-home-screen" },
    h("h1", {}, say("Grown-ups: first put trashkit on the Home Screen")),
    h("ol", {}, steps),
    h("p", {}, why, " ", isHomework && say("A teacher's link always opens here.")),
    h("button", { class: "tk-instead", tap: stay }, say("Play here for now")),
  );
}
