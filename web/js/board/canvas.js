// Draws a large board on a canvas, repainting only the cells that changed.

import { el } from "../dom.js";
import { colour, cover, visible, wholePicture } from "./look.js";

/** The canvas's longer side, in pixels. */
const side = 1280;

/** The smallest cell, in pixels, that has room for a number and a gap around it. */
const legible = 36;

/**
 * @param {import("./position.js").Position} first
 * @param {import("./look.js").Picture} [picture]
 * @returns {import("./look.js").Painter}
 */
export function canvasPainter(first, picture) {
  const cell = Math.ceil(side / Math.max(first.width, first.height));
  const size = { width: cell * first.width, height: cell * first.height };
  const canvas = el("canvas", { class: "tiles", ...size });
  const element = el("div", { "aria-hidden": "true" }, canvas, picture && wholePicture(picture));
  const screen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const colours = first.homes.map((_, tile) => colour(first, tile));
  const gap = cell >= legible ? 2 : 0;
  const face = cell - 2 * gap;
  const scaled = picture && scale(first, picture, cell);
  Object.assign(screen, { font: `600 ${cell * 0.36}px system-ui`, textAlign: "center", textBaseline: "middle" });

  /**
   * @param {number | null} tile
   * @param {number} place
   */
  function paint(tile, place) {
    const { x, y } = first.locate(place);
    const [left, top] = [x * cell + gap, y * cell + gap];
    screen.clearRect(left, top, face, face);
    if (tile !== null && !visible(first, tile)) return;
    if (tile && scaled) {
      const home = first.locate(first.homes[tile]);
      screen.drawImage(scaled, home.x * cell + gap, home.y * cell + gap, face, face, left, top, face, face);
      return;
    }
    screen.fillStyle = tile === null ? "#64787e" : colours[tile];
    screen.fillRect(left, top, face, face);
    if (tile !== null && gap) {
      screen.fillStyle = "#14262a";
      screen.fillText(String(first.label(tile)), left + face / 2, top + face / 2, face);
    }
  }

  /** @type {(number | null)[]} */
  const drawn = [];
  return {
    element,
    draw(position) {
      position.cells.forEach((tile, place) => {
        if (tile !== drawn[place]) paint(tile, place);
        drawn[place] = tile;
      });
    },
  };
}

/**
 * Crops and scales the picture once, so that each tile is a plain copy.
 * @param {import("./position.js").Position} position
 * @param {import("./look.js").Picture} picture
 * @param {number} cell
 */
function scale(position, picture, cell) {
  const canvas = el("canvas", { width: cell * position.width, height: cell * position.height });
  const { left, top, across, down } = cover(position, picture);
  canvas.getContext("2d")?.drawImage(picture.image, left * cell, top * cell, across * cell, down * cell);
  return canvas;
}
