// Lets the user arrange a board by swapping its tiles.

import { nameTile } from "../board/speech.js";
import { announce } from "../dom.js";

/**
 * Shows a position, on which a drag, or two picks, swap two tiles.
 * @param {import("../board/board.js").Board} board
 * @param {import("../board/position.js").Position} position
 * @param {(text: string) => void} onSwap
 */
export function arrange(board, position, onSwap) {
  /** @type {number | undefined} */
  let held;
  let changed = false;

  /** @type {(from: number, to: number) => void} */
  const drag = (from, to) => {
    const [a, b] = [position.cells[from], position.cells[to]];
    held = undefined;
    board.mark([]);
    if (a === null || b === null || a === b) return;
    position.swap(a, b);
    board.show(position);
    announce(`Swapped ${nameTile(position, a)} and ${nameTile(position, b)}.`);
    changed = true;
    onSwap(position.text());
  };

  /** @param {number} place */
  const pick = (place) => {
    const tile = position.cells[place];
    if (held !== undefined) {
      drag(held, place);
    } else if (tile !== null) {
      held = place;
      board.mark([tile]);
      announce(`Holding ${nameTile(position, tile)}. Pick a tile to swap it with.`);
    }
  };

  board.control({ pick, drag });
  board.show(position);
  return {
    /** Whether any tiles have been swapped. */
    get changed() {
      return changed;
    },
    /**
     * Rings some tiles, unless one is in hand.
     * @param {import("../board/position.js").Label[]} labels
     */
    point(labels) {
      if (held === undefined) board.mark(position.labelled(labels));
    },
  };
}
