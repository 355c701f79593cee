// The class by group. Tap some children and then a group to move them; tap a group for its work.

import { h } from "../frame/dom.js";
import { picture } from "../frame/parts.js";
import { say } from "../frame/words.js";
import { pill } from "./controls.js";

/** @type {import("./live.js").Draw<import("../contract.js").GroupsPart>} */
export function groups({ groups: all, chosen, is_sent }, place) {
  const moving = place.local.moving ?? [];
  const cards = all.map(({ number, name, work, way, is_unsent, children }) => {
    const chips = children.map(([id, child, face]) => {
      const isHeld = moving.includes(id);
      const others = moving.filter((other) => other !== id);
      const tap = () => place.change({ moving: isHeld ? others : [...others, id] });
      const props = { class: "tk-chip", key: id, "aria-pressed": isHeld, tap };
      return h("button", props, picture(place, face), child);
    });
    const take = () => {
      place.post({ select: number, moving });
      place.change({ moving: [] });
    };
    const select = () => place.post({ select: number });
    return h(
      "section",
      { key: number, "data-group": number, "aria-label": name },
      h(
        "button",
        { class: "tk-group-head", "aria-pressed": number === chosen, tap: select },
        h("b", {}, name, is_unsent && h("em", {}, say("not sent yet"))),
        h("small", {}, children.length || number === chosen ? `${work} · ${way}` : say("empty")),
      ),
      h("div", {}, chips),
      moving.length > 0 && pill({ "data-go": true, tap: take }, say("Move to {name}", { name })),
    );
  });
  const how = is_sent
    ? say("Tap a group's name to change its work. A child whom you move changes work at once.")
    : say("Tap children to move them. Tap a group's name to choose its work.");
  return h("div", { class: "tk-groups" }, h("p", {}, how), cards);
}
