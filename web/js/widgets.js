// The controls that Play and Solve are made of.

import { el } from "./dom.js";

/** Outlines on a 24 by 24 grid. */
const icons = {
  undo: "M8 4 3 9l5 5M3 9h11a6 6 0 0 1 0 12h-3",
  restart: "M4 4v5h5M4.5 9A8.2 8.2 0 1 1 4 14",
  hint: "M10 21h4M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z",
  shuffle: "M3 7h3c6 0 5 10 11 10h4M3 17h3c6 0 5-10 11-10h4M18 4l3 3-3 3M18 14l3 3-3 3",
  first: "M6 5v14M18 6l-6 6 6 6",
  back: "m15 6-6 6 6 6",
  forward: "m9 6 6 6-6 6",
  last: "M18 5v14M6 6l6 6-6 6",
  play: "M8 5v14l11-7z",
  pause: "M8 5v14M16 5v14",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
};

/** @param {keyof typeof icons} name */
export function icon(name) {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("class", "icon");
  svg.ariaHidden = "true";
  svg.appendChild(document.createElementNS(svg.namespaceURI, "path")).setAttribute("d", icons[name]);
  return svg;
}

/**
 * @param {string} id
 * @param {() => unknown} action
 * @param {...import("./dom.js").Child} children
 */
export function button(id, action, ...children) {
  const node = el("button", { id, type: "button" }, ...children);
  node.addEventListener("click", () => node.ariaDisabled !== "true" && action());
  return node;
}

/**
 * Turns a button on or off. Unlike `disabled`, this lets it keep the keyboard's focus.
 * @param {HTMLElement} control
 * @param {boolean} enabled
 */
export function enable(control, enabled) {
  control.ariaDisabled = String(!enabled);
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export function field(label, control) {
  return el("div", { class: "field" }, el("label", { for: control.id }, label), control);
}

/**
 * Makes a menu, at its first choice unless the value is another.
 * @param {string} id
 * @param {Record<string, string>} choices the label of each value
 * @param {string | null} [value]
 */
export function menu(id, choices, value) {
  const options = Object.entries(choices).map(([key, label]) => new Option(label, key, false, key === value));
  return el("select", { id }, options);
}

/**
 * Makes one figure of a list with the class "stats".
 * @param {string} label
 * @param {import("./dom.js").Child} value
 */
export function stat(label, value) {
  return el("div", null, el("dt", null, label), el("dd", null, value));
}

/**
 * Keeps an element tall enough that the page need not scroll back when its content shrinks after a press.
 * @param {HTMLElement} element
 */
export function holdScroll(element) {
  const hold = () => {
    const { top, bottom } = element.getBoundingClientRect();
    element.style.minHeight = `${Math.min(bottom, innerHeight) - top}px`;
  };
  for (const type of ["pointerdown", "keydown"]) element.addEventListener(type, hold, { capture: true });
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/**
 * Makes a sentence of one of the solver's reasons, or of an error.
 * @param {unknown} reason
 */
export function sentence(reason) {
  const text = reason instanceof Error ? reason.message : String(reason);
  return text.charAt(0).toUpperCase() + text.slice(1) + (text.endsWith(".") ? "" : ".");
}
