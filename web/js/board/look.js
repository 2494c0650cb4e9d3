// What both ways of drawing a board have in common.

/** @typedef {import("./position.js").Position} Position */

/** @typedef {{url: string, image: HTMLImageElement}} Picture */

/**
 * Draws one board, again and again as its tiles move.
 * @typedef {{element: HTMLElement, draw: (position: Position) => void}} Painter
 */

/**
 * Returns a tile's colour, which goes from teal to amber with the row that it belongs in.
 * @param {Position} position
 * @param {number} tile
 */
export function colour(position, tile) {
  const depth = position.locate(position.homes[tile]).y / Math.max(position.height - 1, 1);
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
 * Sets CSS variables, named without their dashes.
 * @param {HTMLElement} element
 * @param {Record<string, string | number>} values
 */
export function setVariables(element, values) {
  for (const [name, value] of Object.entries(values)) element.style.setProperty(`--${name}`, String(value));
}
