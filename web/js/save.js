// Saves a picture that is drawn only when it is asked for.

import { announce, el, fill } from "./dom.js";
import { Latest } from "./latest.js";
import { button, sentence } from "./widgets.js";

export class SaveButton {
  /** Says why there is no picture, and is hidden while it is empty. */
  problem = el("p", { class: "notice error", role: "alert" });
  #job = new Latest((error) => {
    fill(this.problem, sentence(error));
    this.problem.scrollIntoView({ block: "nearest" });
  });
  #url = "";

  /**
   * @param {string} id
   * @param {string} words
   * @param {string} name of the file
   * @param {(signal: AbortSignal) => Promise<string>} draw returns the SVG
   */
  constructor(id, words, name, draw) {
    this.problem.id = `${id}-problem`;
    this.element = button(id, () => this.#save(name, draw), words);
  }

  /** Drops any picture, made or on its way, and any problem. */
  clear() {
    this.#job.cancel();
    URL.revokeObjectURL(this.#url);
    fill(this.problem);
  }

  /** @param {string} name @param {(signal: AbortSignal) => Promise<string>} draw */
  #save(name, draw) {
    this.clear();
    this.#job.run(async (signal) => {
      this.#url = URL.createObjectURL(new Blob([await draw(signal)], { type: "image/svg+xml" }));
      el("a", { href: this.#url, download: name }).click();
      announce(`Saving ${name}.`);
    });
  }
}
