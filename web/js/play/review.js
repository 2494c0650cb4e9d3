// "Where did I waste moves?", asked of a game that has been won.

import { el } from "../dom.js";
import { createMistakes } from "../mistakes.js";
import { button } from "../widgets.js";

/** @typedef {import("./game.js").Game} Game */

export class Review {
  /**
   * The last game won, with its moves as they were then. The list stays while the player goes back through them.
   * @type {{game: Game, moves: number[], path: string} | undefined}
   */
  #subject;
  #ask = button("play-review", () => this.#show(), "Where did I waste moves?");
  #mistakes;

  /** @param {(moves: number[], winning: number[]) => void} onPick gets the moves before a mistake, and all of them */
  constructor(onPick) {
    this.#mistakes = createMistakes("play-mistakes", (move) => {
      if (this.#subject) onPick(this.#subject.moves.slice(0, move - 1), this.#subject.moves);
    });
    this.element = el("div", { class: "stack play-review", hidden: true }, this.#ask, this.#mistakes.element);
  }

  /** @param {Game} game the one on the table, after any change */
  follow(game) {
    const subject = this.#subject;
    const current = subject?.game === game && (!game.won || subject.path === game.path);
    if (!current) {
      this.clear();
      this.#subject = game.won ? { game, moves: [...game.moves], path: game.path } : undefined;
    }
    this.element.hidden = !game.won && this.#mistakes.element.hidden;
  }

  clear() {
    this.#mistakes.clear();
  }

  #show() {
    if (!this.#subject) return;
    const { game, path } = this.#subject;
    this.#mistakes.show({ board: game.start, goal: game.goal, solution: path, moves: "blank", metric: "single" });
  }
}
