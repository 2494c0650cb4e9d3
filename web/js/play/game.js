// One game: its start, the moves made, and what is known of the way home.

import { post } from "../api.js";
import { opposite, Position } from "../board/position.js";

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
   * The tiles taken back and not yet slid again, the next one last.
   * @type {number[]}
   */
  undone = [];

  /**
   * The best way known from the start.
   * @type {Plan | undefined}
   */
  #best;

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
    this.first = new Position(grid);
    this.position = new Position(grid);
    this.start = this.position.text();
    this.goal = goal;
  }

  /**
   * Has a board read, and throws the reason if it cannot be played.
   * @param {string} board
   * @param {string} goal
   * @param {AbortSignal} signal
   */
  static async open(board, goal, signal) {
    const row = await post("/api/check", { board, goal }, signal);
    if (row.status !== "solvable") throw new Error(row.reason);
    return new Game(row.grid, goal);
  }

  get won() {
    return this.moves.length > 0 && this.position.solved;
  }

  /** Whether the goal leaves some tiles free, or has some that look alike. */
  get isPattern() {
    return this.position.repeats || this.position.goal_labels !== undefined;
  }

  /** The moves as a link holds them: by label, unless that would not say which tile is meant. */
  get record() {
    return this.moves.map((tile) => (this.position.repeats ? tile : this.position.label(tile))).join(",");
  }

  /**
   * Plays a record from the start, and returns what is wrong with it, if anything.
   * @param {string} record
   */
  replay(record) {
    const words = record ? record.split(",") : [];
    this.slide(this.position.repeats ? words.map(Number) : this.position.labelled(words));
    const played = this.moves.length;
    return played < words.length ? `move ${played + 1} of ${words.length} cannot be played` : undefined;
  }

  /** The ways that the blank has gone, as in "URD". */
  get path() {
    const position = new Position(this.first);
    const letters = this.moves.map((tile) => {
      const way = position.towardBlank(position.places[tile]);
      position.swap(tile, 0);
      return way && opposite[way][0].toUpperCase();
    });
    return letters.join("");
  }

  /**
   * Slides tiles in turn, and stops at one that is not beside the blank.
   * @param {number[]} tiles
   */
  slide(tiles) {
    for (const tile of tiles) {
      if (this.position.pushed(this.position.places[tile]).length !== 1) return;
      if (this.undone.pop() !== tile) this.undone = [];
      this.moves.push(tile);
      this.#shift(tile);
    }
  }

  /** Takes back the last move, and returns its tile. */
  undo() {
    const tile = this.moves.pop();
    if (!tile) return undefined;
    this.undone.push(tile);
    this.#shift(tile);
    return tile;
  }

  /** Makes the last move taken back again, and returns its tile. */
  redo() {
    const tile = this.undone.at(-1);
    if (tile) this.slide([tile]);
    return tile;
  }

  /** Takes back every move. */
  restart() {
    while (this.moves.length > 0) this.undo();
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
    this.plan ??= await this.#solve(this.position, signal);
    return this.plan;
  }

  /**
   * Asks for the best way from the start, once.
   * @param {AbortSignal} signal
   */
  async findBest(signal) {
    this.#best ??= await this.#solve(this.first, signal);
    return this.#best;
  }

  /**
   * @param {Position} position
   * @param {AbortSignal} signal
   * @returns {Promise<Plan>}
   */
  async #solve(position, signal) {
    if (position.solved) return { tiles: [], optimal: true };
    const effort = position.cells.length > 16 ? "300ms" : "3s";
    const row = await post("/api/solve", { board: position.text(), goal: this.goal, effort }, signal);
    signal.throwIfAborted();
    if (row.status !== "solved") throw new Error(row.reason);
    return { tiles: position.along(row.moves), optimal: row.optimal };
  }
}
