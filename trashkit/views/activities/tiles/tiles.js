// A page of big pictures to tap: the children, or the lessons.

import { h } from "../../frame/dom.js";
import { pictured, prizes } from "../../frame/parts.js";

/** @type {import("../../frame/parts.js").Draw<import("../../contract.js").TilesScene>} */
export function draw({ faces, tiles }, stage) {
  const each = tiles.map(([tile, score]) =>
    pictured(
      stage,
      tile,
      { class: "tk-choice tk-pick tk-raised", key: tile.picture, "data-picture": tile.picture },
      h("b", {}, tile.label),
      score && prizes(stage, "star", score),
    ),
  );
  return h("div", { class: "tk-picks", "data-faces": faces, "data-few": tiles.length < 7 }, each);
}
