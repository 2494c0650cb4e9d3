// One game: its start, the moves made, and what is known of the way home.

import { post } from "../api.js";
import { Position } from "../board/position.js";

/**
 * The tiles to slide from here, in order, and whether no other way is shorter.
 * @typedef {{tiles: number[], optimal: boolean}} Plan
 */

export class Game {
  /**
   * Each tile slid so far.
   * @type {number[]}
   */
  moves = [];

  /**
   * Kept while the player follows it, so that hints lead home even where none is proven best.
   * @type {Plan | undefined}
   */
  plan;

  /**
   * @param {import("../board/position.js").Grid} grid
   * @param {string} goal a name or a board
   */
  constructor(grid, goal) {
    this.position = new Position(grid);
    this.start = this.position.text();
    this.goal = goal;
  }

  /**
   * Has the server read a board, and throws its reason if the board cannot be played.
   * @param {string} board
   * @param {string} goal
   * @param {AbortSignal} signal
   */
  static async open(board, goal, signal) {
    const row = await post("/api/check", { board, goal }, signal);
    if (row.status !== "solvable") throw new Error(row.reason);
    return new Game(row.grid, goal);
  }

  /**
   * Slides tiles in turn, and stops at one that is not beside the blank.
   * @param {number[]} tiles
   */
  slide(tiles) {
    for (const tile of tiles) {
      if (this.position.pushed(this.position.places[tile]).length !== 1) return;
      this.moves.push(tile);
      this.#shift(tile);
    }
  }

  /** Takes back the last move, and returns its tile. */
  undo() {
    const tile = this.moves.pop();
    if (tile) this.#shift(tile);
    return tile;
  }

  /** @param {number} tile */
  #shift(tile) {
    this.position.swap(tile, 0);
    if (this.plan?.tiles[0] === tile) this.plan.tiles.shift();
    else this.plan = undefined;
  }

  /**
   * Asks for a plan unless there is one. The caller cancels this when a tile moves.
   * @param {AbortSignal} signal
   */
  async findPlan(signal) {
    if (this.plan) return this.plan;
    const effort = this.position.cells.length > 16 ? "300ms" : "3s";
    const row = await post("/api/solve", { board: this.position.text(), goal: this.goal, effort }, signal);
    if (row.status !== "solved") throw new Error(row.reason);
    this.plan = { tiles: this.position.along(row.moves), optimal: row.optimal };
    return this.plan;
  }
}
