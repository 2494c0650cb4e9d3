// The list of a solution's moves, by stages and in groups, with the next one marked.

import { el, fill } from "../dom.js";

/** @typedef {import("./route.js").Route} Route */

/** A stage, from one number of moves up to another. @typedef {{title: string, from: number, to: number}} Span */

/** @type {Record<string, string>} */
const arrows = { up: "↑", down: "↓", left: "←", right: "→" };

/** How many moves are listed at once, and how many make a group. */
const page = 300;
const group = 5;

export class MoveList {
  element = el("div", { id: "solve-list", class: "solve-list", role: "group", "aria-label": "Tiles to slide", tabIndex: 0 });
  /** @type {Map<number, HTMLElement>} */
  #listed = new Map();
  /** @type {HTMLElement | undefined} */
  #current;
  #onPick;

  /** @param {(made: number) => void} onPick called with the number of moves before the one picked */
  constructor(onPick) {
    this.#onPick = onPick;
  }

  clear() {
    this.#listed.clear();
  }

  /**
   * @param {Route} route
   * @param {Span[]} stages
   */
  follow(route, stages) {
    const near = Math.min(route.made, route.length - 1);
    if (!this.#listed.has(near)) this.#list(route, stages, near - (near % page));
    this.#current?.removeAttribute("aria-current");
    this.#current = this.#listed.get(route.made);
    if (!this.#current) return;
    this.#current.ariaCurrent = "step";
    // Unlike scrollIntoView, this leaves the page where it is.
    const { offsetTop: top, offsetHeight: height } = this.#current;
    const { scrollTop, clientHeight } = this.element;
    if (top < scrollTop || top + height > scrollTop + clientHeight) this.element.scrollTop = top - height;
  }

  /**
   * @param {Route} route
   * @param {Span[]} stages
   * @param {number} first
   */
  #list(route, stages, first) {
    const moves = route.wordsOf(first, first + page).map((words, index) => {
      const tile = route.position.label(route.tilesOf(first + index).at(-1) ?? 0);
      const props = { type: "button", tabIndex: -1, ariaLabel: words, onclick: () => this.#onPick(first + index) };
      return el("button", props, `${tile}${arrows[words.slice(words.lastIndexOf(" ") + 1)]}`);
    });
    this.#listed = new Map(moves.map((move, index) => [first + index, move]));
    const spans = stages.length > 0 ? stages : [{ title: "", from: 0, to: route.length }];
    const parts = spans.flatMap(({ title, from, to }) => {
      const own = moves.slice(Math.max(from - first, 0), Math.max(to - first, 0));
      const groups = Array.from({ length: Math.ceil(own.length / group) }, (_, index) =>
        el("span", null, own.slice(index * group, (index + 1) * group)),
      );
      return [own.length > 0 && title && el("h3", null, title), ...groups];
    });
    const rest = route.length - first - page;
    fill(this.element, parts, rest > 0 && el("p", { class: "muted small" }, `and ${rest.toLocaleString("en")} more`));
  }
}
