// A board in words, for screen readers.

/** @typedef {import("./position.js").Position} Position */

/**
 * @param {Position} position
 * @param {number | null} tile
 */
export function nameTile(position, tile) {
  if (tile === null) return "wall";
  return tile === 0 && position.label(tile) !== "?" ? "blank" : String(position.label(tile));
}

/**
 * @param {Position} position
 * @param {number} place
 */
export function describePlace(position, place) {
  const { x, y } = position.locate(place);
  return `${nameTile(position, position.cells[place])} at row ${y + 1}, column ${x + 1}.`;
}

/**
 * Reads a small board row by row, and of a large one only where the blank is.
 * @param {Position} position
 */
export function describeBoard(position) {
  const size = `${position.width} by ${position.height}.`;
  if (position.cells.length > 100) return `${size} The ${describePlace(position, position.places[0])}`;
  const rows = position.rows().map((row) => row.map((tile) => nameTile(position, tile)).join(", "));
  return [size, ...rows.map((row, y) => `Row ${y + 1}: ${row}.`)].join(" ");
}
