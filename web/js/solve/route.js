// A solution as a hand makes it: which tiles slide, and which way.

import { Position } from "../board/position.js";

const list = new Intl.ListFormat("en-GB");

/** The most tiles of one move, and the most moves of a stretch, that are named. */
const mostNamed = { tiles: 4, moves: 6 };

/** Walks a position back and forth along a solution, a move at a time. */
export class Route {
  /** How many moves have been made. */
  made = 0;
  /** How many tiles have slid after each number of moves. */
  #slid = [0];
  #tiles;

  /**
   * @param {Position} start
   * @param {number[]} tiles those to slide, one by one
   * @param {string} [metric] with "multi", tiles that slide the same way in turn are one move
   */
  constructor(start, tiles, metric) {
    this.position = new Position(start);
    this.#tiles = tiles;
    const ahead = new Position(start);
    let before;
    for (const [index, tile] of tiles.entries()) {
      const way = ahead.places[0] - ahead.places[tile];
      if (metric === "multi" && way === before) this.#slid.pop();
      this.#slid.push(index + 1);
      ahead.swap(tile, 0);
      before = way;
    }
  }

  get length() {
    return this.#slid.length - 1;
  }

  /** How many tiles have slid. */
  get slid() {
    return this.#slid[this.made];
  }

  /** The move to make now, unless the route has ended. */
  get next() {
    const tiles = this.tilesOf(this.made);
    const direction = tiles.length > 0 && this.position.towardBlank(this.position.places[tiles[0]]);
    return direction ? { tiles, direction } : undefined;
  }

  /** The move to make now in words, such as "7 left" or "7 and 8 left". */
  get words() {
    const { next } = this;
    if (!next) return "";
    const labels = next.tiles.map((tile) => String(this.position.label(tile)));
    const many = labels.length > mostNamed.tiles;
    return `${many ? `${labels.at(-1)} and ${labels.length - 1} more` : list.format(labels)} ${next.direction}`;
  }

  /**
   * Returns the tiles of a move, counted from 0, the one beside the blank first.
   * @param {number} move
   */
  tilesOf(move) {
    return this.#tiles.slice(this.#slid[move], this.#slid[move + 1]);
  }

  /**
   * Returns how many moves it takes for so many tiles to have slid.
   * @param {number} slid
   */
  movesFor(slid) {
    const moves = this.#slid.findIndex((count) => count >= slid);
    return moves < 0 ? this.length : moves;
  }

  /**
   * Goes to the position after so many moves, or to the nearer end.
   * @param {number} moves
   */
  seek(moves) {
    let at = this.slid;
    this.made = Math.max(0, Math.min(Math.floor(moves), this.length));
    while (at < this.slid) this.position.swap(this.#tiles[at++], 0);
    while (at > this.slid) this.position.swap(this.#tiles[--at], 0);
  }

  /**
   * Returns the words of the moves from one number up to another, counted from 0.
   * @param {number} from
   * @param {number} to
   */
  wordsOf(from, to) {
    const { made } = this;
    const words = [];
    for (this.seek(from); this.made < Math.min(to, this.length); this.seek(this.made + 1)) words.push(this.words);
    this.seek(made);
    return words;
  }

  /**
   * Returns the first few moves as one phrase.
   * @param {number} [most]
   */
  phrase(most = mostNamed.moves) {
    const rest = this.length - most;
    return this.wordsOf(0, most).join(", ") + (rest > 0 ? ` and ${rest.toLocaleString("en")} more` : "");
  }
}
