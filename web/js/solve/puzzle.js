// What the form's board means: its goal, and a random board like it.

import { post } from "../api.js";
import { Position } from "../board/position.js";
import { goalNames } from "../goal.js";

/** @typedef {import("./report.js").Row} Row */

/**
 * Returns the goal that a board's text names for itself, or "" if plain rows would mean the same.
 * @param {Row} row the text, checked with no goal given
 */
function goalInText({ grid, goal, status }) {
  if (status === "invalid") return "";
  const tiles = grid?.goal.filter((tile) => tile !== null);
  return !grid?.goal_labels && tiles?.every((tile, place) => tile === (place + 1) % tiles.length) ? "" : goal;
}

/**
 * Checks a board. `named` is the goal that would be lost if its text were rewritten.
 * @param {Record<string, string>} puzzle
 * @param {AbortSignal} signal
 * @returns {Promise<{row: Row, named: string}>}
 */
export async function read(puzzle, signal) {
  const row = await post("/api/check", puzzle, signal);
  if (puzzle.goal) return { row, named: "" };
  const whole = puzzle.only ? await post("/api/check", { ...puzzle, only: undefined }, signal) : row;
  return { row, named: goalInText(whole) };
}

/**
 * Makes a board for the form's goal. Its shape is the one asked for, or else the goal's, the text's, or the last shown.
 * @param {Record<string, string>} puzzle
 * @param {import("../board/position.js").Grid | undefined} shown
 * @param {AbortSignal} signal
 * @returns {Promise<{board: string, named: string}>}
 */
export async function shuffle(puzzle, shown, signal) {
  const { board, size, shape, goal, only } = puzzle;
  /** @type {Record<string, unknown>} */
  let request = { size, shape, goal };
  let named = "";
  if (!size && !shape && (!goal || Object.hasOwn(goalNames, goal))) {
    const text = board ? await read({ ...puzzle, only: "" }, signal) : undefined;
    const grid = text?.row.grid ?? shown;
    if (text?.row.grid) [request, named] = [{ goal: text.row.goal }, text.named];
    else if (grid) request = { goal, size: `${grid.width}x${grid.height}`, walls: new Position(grid).walls };
  }
  const reply = await post("/api/generate", { ...request, only, count: 1 }, signal);
  if (reply.reason) throw new Error(reply.reason);
  return { board: reply.boards[0].board, named };
}
