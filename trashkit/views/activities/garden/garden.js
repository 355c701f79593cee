// A child's garden, and the one big button that leads to the next thing.

import { h } from "../../frame/dom.js";
import { effects } from "../../frame/effects.js";
import { button, picture, pictured } from "../../frame/parts.js";

/**
 * @import { GardenMove, GardenPlace, GardenScene } from "../../contract.js"
 * @import { Animate, Draw } from "../../frame/parts.js"
 */

/** @type {Draw<GardenPlace>} */
function place({ x, y, number, thing, tag, is_new, button: described }, stage) {
  const props = {
    class: "tk-patch",
    key: thing || `lawn ${number}`,
    style: `left: ${x}%; top: ${y}%`,
    "data-place": number,
    "data-thing": thing || null,
    "data-counted": tag || null,
    "data-new": is_new,
  };
  if (!described) return h("span", props);
  return button(stage, described, props, thing && picture(stage, thing));
}

/** @type {Draw<GardenScene>} */
export function draw({ label, places, resting, coming, begin, carry_on, elsewhere }, stage) {
  const big = { class: "tk-go tk-next", "data-first": true, "data-wants-focus": true };
  const others = [...(carry_on ? [carry_on] : []), ...elsewhere].map((each) =>
    pictured(
      stage,
      each,
      { class: "tk-choice tk-elsewhere tk-raised", key: each.picture, title: each.label },
      each !== carry_on && each.label,
    ),
  );
  return h(
    "div",
    { class: "tk-garden", "data-resting": resting },
    h(
      "div",
      { class: "tk-plot", role: "group", "aria-label": label },
      picture(stage, "garden"),
      places.map((each) => place(each, stage)),
    ),
    h(
      "div",
      { class: "tk-ways" },
      button(
        stage,
        { ...begin, label: `${begin.label}: ${coming}` },
        big,
        picture(stage, "coming", { class: "tk-coming" }),
        h("span", {}, picture(stage, begin.picture), begin.label),
      ),
      h("div", {}, others),
    ),
  );
}

/** @type {Animate<GardenScene>} */
export function animate({ grown, places }, stage) {
  const counted = places.filter(({ tag }) => tag).length;
  if (grown > stage.previous("grown", grown)) effects.right();
  if (counted !== stage.previous("counted", counted) && counted) effects.count(counted);
}

/** @type {import("../../frame/drag.js").Dragging<GardenScene>} */
export const dragging = {
  grips: "[data-thing][data-place]",
  places: "[data-place]",
  load: (grip) => grip.firstElementChild,
  take: () => null,
  /** @returns {GardenMove} */
  put: (_, grip, to) => ({
    action: "in_garden",
    thing: grip.getAttribute("data-thing") ?? "",
    place: Number(to.getAttribute("data-place")),
  }),
};
