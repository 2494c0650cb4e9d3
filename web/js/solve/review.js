// The card that takes a person's own solution, and says where it wasted moves.

import { el } from "../dom.js";
import { createMistakes } from "../mistakes.js";
import { button, field, menu } from "../widgets.js";

const readings = { "": "Automatic", tile: "Way the tile goes", blank: "Way the blank goes", numbers: "Tile numbers" };

/** The most characters of a solution that the address holds. */
const mostInAddress = 6000;

export class Review {
  /** @type {import("../mistakes.js").Review | undefined} */
  #review;
  #mistakes;

  /**
   * @param {URLSearchParams} params
   * @param {{change: () => void, ask: () => void, pick: (review: import("../mistakes.js").Review, move: number) => void}} on
   */
  constructor(params, on) {
    this.#mistakes = createMistakes("solve-mistakes", (move) => this.#review && on.pick(this.#review, move));
    const typed = { rows: 2, placeholder: "7 4 1 2, or ULDR", spellcheck: false, autocapitalize: "off" };
    this.text = el("textarea", { id: "solve-mine", value: params.get("mine") ?? "", ...typed });
    this.reading = menu("solve-reading", readings, params.get("mine_moves"));
    for (const input of [this.text, this.reading])
      input.addEventListener("input", () => {
        this.clear();
        on.change();
      });
    const ask = button("solve-explain", () => (this.text.value.trim() ? on.ask() : this.text.focus()), "Explain");
    this.element = el(
      "details",
      { class: "card solve-review", open: params.has("mine") },
      el("summary", { id: "solve-review" }, "Where did I waste moves?"),
      el(
        "div",
        { class: "stack" },
        field("Paste your solution of this board", this.text),
        el("div", { class: "row solve-copy" }, field("Notation", this.reading), ask),
        this.#mistakes.element,
      ),
    );
  }

  get params() {
    const { value } = this.text;
    return { mine: value.length <= mostInAddress ? value : "", mine_moves: this.reading.value };
  }

  /** @param {object} request the board and the metric */
  async show(request) {
    this.#review = await this.#mistakes.show({ ...request, solution: this.text.value, moves: this.reading.value || undefined });
  }

  clear() {
    this.#mistakes.clear();
  }
}
