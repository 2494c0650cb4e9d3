// Shows a solution in the notation of the user's choice, and copies it or saves its picture.

import { post } from "../api.js";
import { announce, el, fill } from "../dom.js";
import { Latest } from "../latest.js";
import { SaveButton } from "../save.js";
import { button, enable, field, icon, menu, sentence } from "../widgets.js";

const notations = {
  tile: "Way the tile goes",
  blank: "Way the blank goes",
  numbers: "Tile numbers",
  pairs: "Pairs of cells",
  states: "Every board",
};

/** The most characters shown. Copy takes them all. */
const shown = 4000;

export class Notation {
  #whole = "";
  /** @type {Record<string, unknown>} */
  #request = {};
  #text = el("pre", { id: "solve-moves", tabIndex: 0, role: "region", "aria-label": "The moves" });
  #copy = button("solve-copy", () => this.#toClipboard());
  #save = new SaveButton("solve-save", "Save SVG", "solution.svg", (signal) => this.#written("svg", signal));
  #converter = new Latest((error) => fill(this.#text, sentence(error)));

  /**
   * @param {string | null} chosen
   * @param {() => void} onChange
   */
  constructor(chosen, onChange) {
    this.menu = menu("solve-notation", notations, chosen);
    this.menu.addEventListener("change", () => {
      this.#convert();
      onChange();
    });
    const choice = field("Notation", this.menu);
    const controls = el("div", { class: "row solve-copy" }, choice, this.#copy, this.#save.element);
    this.element = el("div", { class: "stack" }, this.#text, controls, this.#save.problem);
  }

  /** Drops any work in progress. */
  cancel() {
    this.#converter.cancel();
    this.#save.clear();
  }

  /**
   * @param {Record<string, string>} puzzle the board, as /api/check takes it
   * @param {string} metric
   * @param {string} solution in any notation
   * @param {string} [moves] that notation
   */
  show(puzzle, metric, solution, moves) {
    // An adjacency table has no directions.
    for (const option of this.menu.options)
      option.disabled = "shape" in puzzle && ["blank", "tile"].includes(option.value);
    if (this.menu.selectedOptions[0].disabled) this.menu.value = "numbers";
    this.#request = { ...puzzle, metric, solution, moves };
    fill(this.#text, "…");
    this.#convert();
  }

  /**
   * @param {string} to the form to write the solution in
   * @param {AbortSignal} signal
   * @returns {Promise<string>}
   */
  async #written(to, signal) {
    return (await post("/api/convert", { ...this.#request, to }, signal)).text;
  }

  #convert() {
    fill(this.#copy, icon("copy"), "Copy");
    enable(this.#copy, false);
    this.#converter.run(async (signal) => {
      this.#whole = (await this.#written(this.menu.value, signal)).trimEnd();
      fill(this.#text, this.#whole.slice(0, shown), this.#whole.length > shown && "… (Copy takes all of it)");
      enable(this.#copy, true);
    });
  }

  async #toClipboard() {
    try {
      await navigator.clipboard.writeText(this.#whole);
      fill(this.#copy, icon("copy"), "Copied");
      announce("Copied.");
    } catch {
      // There is no clipboard on plain HTTP from another machine, or without permission.
      fill(this.#text, this.#whole);
      getSelection()?.selectAllChildren(this.#text);
      fill(this.#copy, "Selected");
      announce("The moves are selected. Copy them with your browser.");
    }
  }
}
