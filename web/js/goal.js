// The fields that choose a goal: a name, or a board of the user's own.

import { el } from "./dom.js";
import { field, menu } from "./widgets.js";

/** @type {Record<string, string>} */
export const goalNames = { last: "Blank last", first: "Blank first", snail: "Snail" };

export class GoalPicker {
  /**
   * @param {string} id
   * @param {() => void} onChange
   * @param {Record<string, string>} [names] the choices, the default first
   */
  constructor(id, onChange, names = goalNames) {
    this.names = names;
    this.menu = menu(id, { ...names, custom: "My own…" });
    this.text = el("input", { id: `${id}-board`, class: "mono", placeholder: "1 2 3/8 0 4/7 6 5", spellcheck: false });
    this.menuField = field("Goal", this.menu);
    this.textField = field("Goal board", this.text);
    this.textField.hidden = true;
    this.menu.addEventListener("change", () => {
      this.textField.hidden = this.menu.value !== "custom";
      if (this.textField.hidden || this.text.value) onChange();
    });
    this.text.addEventListener("change", onChange);
  }

  /** Whether a goal of the user's own is chosen, but not yet written. */
  get missing() {
    return this.menu.value === "custom" && this.value === "";
  }

  get value() {
    return this.menu.value === "custom" ? this.text.value.trim() : this.menu.value;
  }

  set value(goal) {
    const named = Object.hasOwn(this.names, goal);
    this.menu.value = named ? goal : "custom";
    this.textField.hidden = named;
    if (!named) this.text.value = goal === "custom" ? "" : goal;
  }
}
