// Shows a form's failure where the user is looking: under the field at fault, or else under the form.

import { el, fill } from "../dom.js";
import { explain } from "./reasons.js";

export class Problem {
  #notice = el("p", { class: "notice error field-problem", role: "alert" });
  /** Holds a failure that no field is at fault for. */
  element = el("div", { class: "problem-home" }, this.#notice);
  #form;

  /** @param {string} id @param {HTMLFormElement} form */
  constructor(id, form) {
    this.#notice.id = id;
    this.#form = form;
  }

  /** @param {unknown} error @param {import("../dom.js").Child} [remedy] a way on */
  show(error, remedy) {
    this.clear();
    const controls = [...this.#form.querySelectorAll("[name]:enabled")];
    const names = controls.map((control) => control.getAttribute("name") ?? "");
    const { field, words } = explain(error, names);
    const control = controls[names.indexOf(field ?? "")];
    if (control instanceof HTMLElement) {
      // Whatever has folded the field away opens on this event, as it does for the browser's own checks.
      control.dispatchEvent(new Event("invalid"));
      control.closest(".field, fieldset")?.after(this.#notice);
      control.ariaInvalid = "true";
      control.setAttribute("aria-describedby", this.#notice.id);
      control.focus();
    }
    fill(this.#notice, words, remedy && [" ", remedy]);
    this.#notice.scrollIntoView({ block: "nearest" });
  }

  clear() {
    for (const control of this.#form.querySelectorAll("[aria-invalid]")) {
      control.removeAttribute("aria-invalid");
      control.removeAttribute("aria-describedby");
    }
    fill(this.#notice);
    this.element.append(this.#notice);
  }
}
