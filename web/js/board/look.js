// What both ways of drawing a board have in common.

import { el } from "../dom.js";

/** @typedef {import("./position.js").Position} Position */

/** @typedef {{url: string, image: HTMLImageElement}} Picture */

/**
 * Draws one board, again and again as its tiles move.
 * @typedef {{element: HTMLElement, draw: (position: Position) => void}} Painter
 */

/** @type {WeakMap<Position, Map<unknown, number>>} */
const wantedRows = new WeakMap();

/**
 * Returns the row that a tile belongs in. Tiles that look alike share the first row that asks for one,
 * and a tile that a pattern does not name has none.
 * @param {Position} position
 * @param {number} tile
 */
function homeRow(position, tile) {
  if (!position.goal_labels && !position.repeats) return position.locate(position.homes[tile]).y;
  let rows = wantedRows.get(position);
  if (!rows) {
    rows = new Map(position.goal.map((_, place) => /** @type {const} */ ([position.wanted(place), position.locate(place).y])).reverse());
    rows.delete("?");
    wantedRows.set(position, rows);
  }
  return rows.get(position.label(tile));
}

/**
 * Returns a tile's colour, which goes from teal to amber with the row that it belongs in, or is grey if any will do.
 * @param {Position} position
 * @param {number} tile
 */
export function colour(position, tile) {
  const row = homeRow(position, tile);
  if (row === undefined) return "oklch(0.72 0.01 220)";
  const depth = row / Math.max(position.height - 1, 1);
  const middle = Math.sin(depth * Math.PI);
  return `oklch(${0.75 + 0.03 * depth + 0.15 * middle} ${0.1 + 0.04 * depth - 0.05 * middle} ${195 - 137 * depth})`;
}

/**
 * Returns where a picture lies when it is centred and covers the board, measured in cells.
 * @param {Position} position
 * @param {Picture} picture
 */
export function cover({ width, height }, { image }) {
  const scale = Math.max(width / image.width, height / image.height);
  const [across, down] = [image.width * scale, image.height * scale];
  return { left: (width - across) / 2, top: (height - down) / 2, across, down };
}

/**
 * Returns whether a tile is drawn. The blank is not, except where a pattern would take any tile in its place.
 * @param {Position} position
 * @param {number} tile
 */
export function visible(position, tile) {
  return tile !== 0 || position.label(tile) === "?";
}

/**
 * Makes the uncut picture, which covers the tiles, the walls and the blank once the game is won.
 * @param {Picture} picture
 */
export function wholePicture({ url }) {
  return el("img", { class: "whole-picture", src: url, alt: "", draggable: false });
}

/**
 * Sets CSS variables, named without their dashes.
 * @param {HTMLElement} element
 * @param {Record<string, string | number>} values
 */
export function setVariables(element, values) {
  for (const [name, value] of Object.entries(values)) element.style.setProperty(`--${name}`, String(value));
}
