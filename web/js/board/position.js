// Tiles on a grid, for display. Reading and judging a board are the server's work.

/**
 * A board as /api/check gives it: tile numbers in reading order, 0 for the blank, null for a wall.
 * `labels` says what is written on each tile, where the user numbered them otherwise.
 * For a pattern, `goal` is one way to meet it, and `goal_labels` says what it asks for at each tile's home.
 * @typedef {object} Grid
 * @property {number} width
 * @property {number} height
 * @property {(number | null)[]} cells
 * @property {(number | null)[]} goal
 * @property {Label[]} [labels]
 * @property {Label[]} [goal_labels]
 */

/** @typedef {number | string} Label */

/** @typedef {"up" | "down" | "left" | "right"} Direction */

/** @type {Record<Direction, [number, number]>} */
const steps = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

/** @type {Record<Direction, Direction>} */
export const opposite = { up: "down", down: "up", left: "right", right: "left" };

/** @type {Record<string, Direction>} */
const ways = { U: "up", D: "down", L: "left", R: "right" };

/** @param {(number | null)[]} cells */
function placesOfTiles(cells) {
  /** @type {number[]} */
  const places = [];
  cells.forEach((tile, place) => {
    if (tile !== null) places[tile] = place;
  });
  return places;
}

export class Position {
  /** @param {Grid} grid */
  constructor({ width, height, cells, goal, labels, goal_labels }) {
    this.width = width;
    this.height = height;
    this.cells = [...cells];
    this.goal = goal;
    this.labels = labels;
    this.goal_labels = goal_labels;
    /** Whether some tiles look alike, so that a label does not say which is meant. */
    this.repeats = labels !== undefined && new Set(labels).size < labels.length;
    /** Where each tile is. */
    this.places = placesOfTiles(cells);
    /** Where each tile belongs. */
    this.homes = placesOfTiles(goal);
  }

  /**
   * Returns what is written on a tile, which is what the server reads and writes.
   * @param {number} tile
   */
  label(tile) {
    return this.labels?.[tile] ?? tile;
  }

  /**
   * Returns the tiles that bear some labels.
   * @param {Label[]} labels
   */
  labelled(labels) {
    if (!this.labels) return labels.map(Number);
    const tiles = new Map(this.labels.map((label, tile) => [String(label), tile]));
    return labels.map((label) => tiles.get(String(label)) ?? 0);
  }

  /**
   * Returns the tiles that slide as the blank goes some ways, as in "UR2".
   * @param {string} moves
   */
  along(moves) {
    const copy = new Position(this);
    const tiles = [];
    for (const [, letter, count] of moves.matchAll(/([UDLR])(\d*)/g)) {
      for (let left = Number(count || 1); left > 0; left--) {
        const tile = copy.cells[copy.beside(copy.places[0], ways[letter]) ?? -1] ?? 0;
        copy.swap(tile, 0);
        tiles.push(tile);
      }
    }
    return tiles;
  }

  /**
   * Returns what the goal asks for at a place: a label, or "?" for anything.
   * @param {number} place
   */
  wanted(place) {
    const tile = this.goal[place];
    return tile === null ? undefined : (this.goal_labels?.[tile] ?? this.label(tile));
  }

  get solved() {
    return this.cells.every(
      (tile, place) => tile === null || ["?", this.label(tile)].includes(this.wanted(place) ?? ""),
    );
  }

  get walls() {
    return this.cells.flatMap((tile, place) => (tile === null ? [place] : []));
  }

  /**
   * Returns the column and row of a place, from 0.
   * @param {number} place
   */
  locate(place) {
    return { x: place % this.width, y: Math.floor(place / this.width) };
  }

  /**
   * Returns the next place in a direction, or undefined at the edge.
   * @param {number} place
   * @param {Direction} direction
   */
  beside(place, direction) {
    const { x, y } = this.locate(place);
    const [column, row] = [x + steps[direction][0], y + steps[direction][1]];
    return column >= 0 && column < this.width && row >= 0 && row < this.height ? row * this.width + column : undefined;
  }

  /**
   * Returns the way from a place to the blank, if they share a row or a column.
   * @param {number} place
   * @returns {Direction | undefined}
   */
  towardBlank(place) {
    const [from, to] = [this.locate(place), this.locate(this.places[0])];
    if (from.x === to.x && from.y !== to.y) return from.y < to.y ? "down" : "up";
    if (from.y === to.y && from.x !== to.x) return from.x < to.x ? "right" : "left";
    return undefined;
  }

  /**
   * Returns the tiles that a push at a place slides, the one beside the blank first.
   * @param {number} place
   */
  pushed(place) {
    const direction = this.towardBlank(place);
    const tiles = [];
    for (let at = place; direction && at !== this.places[0]; at = this.beside(at, direction) ?? this.places[0]) {
      const tile = this.cells[at];
      if (!tile) return [];
      tiles.unshift(tile);
    }
    return tiles;
  }

  /**
   * Exchanges two tiles. Exchanging a tile with 0 slides it, and doing so again takes that back.
   * @param {number} a
   * @param {number} b
   */
  swap(a, b) {
    const place = this.places[a];
    this.places[a] = this.places[b];
    this.places[b] = place;
    this.cells[this.places[a]] = a;
    this.cells[place] = b;
  }

  /** Writes the board for the server. */
  text() {
    const rows = this.rows().map((row) => row.map((tile) => (tile === null ? "=" : this.label(tile))).join(" "));
    return this.width > 1 && this.height > 1 ? rows.join("/") : `${this.width}x${this.height}:${rows.join(" ")}`;
  }

  rows() {
    return Array.from({ length: this.height }, (_, y) => this.cells.slice(y * this.width, (y + 1) * this.width));
  }

  /** Returns the goal as a position. */
  finished() {
    return new Position({ ...this, cells: this.goal, labels: this.goal_labels ?? this.labels });
  }
}
