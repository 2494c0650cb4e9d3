// Draws a small board with an element for each tile, so that tiles glide.

import { el } from "../dom.js";
import { colour, cover, setVariables, visible, wholePicture } from "./look.js";

/**
 * @param {import("./position.js").Position} first
 * @param {import("./look.js").Picture} [picture]
 * @returns {import("./look.js").Painter}
 */
export function tilePainter(first, picture) {
  const element = el("div", { class: picture ? "tiles pictured" : "tiles", "aria-hidden": "true" });
  if (picture) setVariables(element, { picture: `url("${picture.url}")`, ...cover(first, picture) });

  /** @type {Map<number, HTMLElement>} */
  const tiles = new Map();
  first.goal.forEach((tile, home) => {
    const node = el("div", { class: tile === null ? "cell wall" : "cell tile", "data-tile": tile });
    const { x, y } = first.locate(home);
    setVariables(node, { x, y, "home-x": x, "home-y": y });
    if (tile !== null) {
      node.append(el("span", null, visible(first, tile) && first.label(tile)));
      node.classList.toggle("any", first.label(tile) === "?");
      setVariables(node, { colour: colour(first, tile) });
      tiles.set(tile, node);
    }
    element.append(node);
  });
  if (picture) element.append(wholePicture(picture));

  /** @type {number[]} */
  let drawn = [];
  return {
    element,
    draw(position) {
      for (const [tile, node] of tiles) {
        const place = position.places[tile];
        if (place === drawn[tile]) continue;
        setVariables(node, position.locate(place));
        node.classList.toggle("home", position.wanted(place) === position.label(tile));
      }
      drawn = [...position.places];
    },
  };
}
