// A small picture of a board.

import { rowsOf } from "./words.js";

/**
 * @typedef {object} Look
 * @property {import("./palette.js").Palette} palette
 * @property {string[]} goal its cells in reading order; tiles that are home are drawn solid
 */

/**
 * Draws a board, centred in a square.
 * @param {CanvasRenderingContext2D} pen @param {string} board
 * @param {number} left @param {number} top @param {number} size @param {Look} look
 */
export function drawBoard(pen, board, left, top, size, { palette, goal }) {
  const rows = rowsOf(board);
  const width = rows[0].length;
  const cell = size / Math.max(width, rows.length);
  const gap = cell * 0.05;
  const x0 = left + (size - width * cell) / 2;
  const y0 = top + (size - rows.length * cell) / 2;
  pen.font = `600 ${Math.round(cell * (goal.length > 10 ? 0.56 : 0.64))}px ${palette.font}`;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  for (const [i, tile] of rows.flat().entries()) {
    if (tile === "0") continue;
    const x = x0 + (i % width) * cell;
    const y = y0 + Math.floor(i / width) * cell;
    const home = tile === goal[i] && tile !== "?";
    pen.fillStyle = tile === "=" ? palette["border-strong"] : home ? palette.accent : palette.border;
    if (cell < 9) {
      pen.fillRect(x + gap, y + gap, cell - 2 * gap, cell - 2 * gap);
      continue;
    }
    pen.beginPath();
    pen.roundRect(x + gap, y + gap, cell - 2 * gap, cell - 2 * gap, cell * 0.18);
    pen.fill();
    pen.fillStyle = home ? palette.surface : palette.text;
    if (tile !== "=") pen.fillText(tile, x + cell / 2, y + cell * 0.54);
  }
}
