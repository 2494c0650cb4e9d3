// The choice of board and search. Its fields are named as in the address and in the API.

import { el } from "../dom.js";
import { field, menu } from "../widgets.js";
import { algorithms, heuristics } from "./algorithms.js";

const DEFAULTS = {
  board: "2 7 3/1 0 5/8 4 6",
  goal: "",
  only: "",
  algorithm: "astar",
  heuristic: "manhattan",
  weight: "",
  order: "",
  duplicates: "",
  ties: "",
  goal_test: "",
  cost: "",
  depth_limit: "",
  width: "",
  seed: "",
  node_limit: "",
  no_check: "",
};
const NODE_LIMIT = 2000;
const PATTERNS =
  "A goal is last, first, snail or a board. In a pattern, such as 1 2 3/? ? ?/? ? ?, a ? takes any tile. " +
  "A part is row, column, fringe, or tiles such as 1-4,7.";
const NUMBERS = ["weight", "depth_limit", "width", "seed"];
/** The fields that only some algorithms take. */
const OPTIONAL = new Set(Object.values(algorithms).flatMap(({ takes }) => takes));

/** @typedef {Record<keyof typeof DEFAULTS, string>} Settings */

/** The body of a request to trace the search. @param {Settings} settings */
export function requestFor({ node_limit, no_check, ...rest }) {
  const given = Object.entries(rest).filter(([, value]) => value);
  return {
    ...Object.fromEntries(given.map(([name, value]) => [name, NUMBERS.includes(name) ? Number(value) : value])),
    node_limit: Number(node_limit) || NODE_LIMIT,
    no_check: Boolean(no_check),
    trace: true,
  };
}

/** @param {URLSearchParams} params @param {{change: () => void, shuffle: () => void}} on */
export function createForm(params, on) {
  const titles = Object.fromEntries(Object.entries(algorithms).map(([name, { title }]) => [name, title]));
  const typed = { spellcheck: false, autocomplete: "off", autocapitalize: "off" };
  const controls = {
    board: el("textarea", { rows: 1, required: true, ...typed }),
    goal: el("input", { placeholder: "last", title: "last, first, snail or a board, where ? takes any tile", ...typed }),
    only: el("input", { placeholder: "Such as row", title: "row, column, fringe, or tiles such as 1-4,7", ...typed }),
    algorithm: menu("watch-algorithm", titles),
    heuristic: menu("watch-heuristic", heuristics),
    weight: el("input", { type: "number", min: 0, step: "any", placeholder: "Default" }),
    order: el("input", { placeholder: "Such as ULRD", ...typed }),
    duplicates: menu("watch-duplicates", {
      "": "Default",
      all: "Drop all",
      parent: "Drop the move back",
      none: "Keep all",
    }),
    ties: menu("watch-ties", {
      "": "Default",
      deepest: "Deepest",
      newest: "Newest",
      oldest: "Oldest",
      state: "Lowest tiles",
    }),
    goal_test: menu("watch-goal_test", { "": "Expand", generate: "Generate" }),
    cost: menu("watch-cost", { "": "1", tile: "Tile", inverse: "1 / tile" }),
    depth_limit: el("input", { type: "number", min: 0, placeholder: "Default" }),
    width: el("input", { type: "number", min: 1, placeholder: "Default" }),
    seed: el("input", { type: "number", min: 0, placeholder: 0 }),
    node_limit: el("input", { type: "number", min: 1, placeholder: NODE_LIMIT }),
    no_check: menu("watch-no_check", { "": "Refuse", 1: "Search anyway" }),
  };
  for (const [name, fallback] of Object.entries(DEFAULTS)) {
    const control = controls[/** @type {keyof Settings} */ (name)];
    Object.assign(control, { name, id: `watch-${name}` });
    control.value = params.get(name) || fallback;
    control.value ||= fallback; // a menu takes no value that it does not list
  }

  const { board, algorithm, heuristic, ...more } = controls;
  const options = el(
    "div",
    { class: "fields", id: "watch-options" },
    field("Goal or pattern", more.goal),
    field("Only this part", more.only),
    field("Weight", more.weight),
    field("Order of moves", more.order),
    field("Repeated boards", more.duplicates),
    field("Ties", more.ties),
    field("Goal test", more.goal_test),
    field("Cost of a move", more.cost),
    field("Depth limit", more.depth_limit),
    field("Beam width", more.width),
    field("Seed", more.seed),
    field("Node limit", more.node_limit),
    field("If unsolvable", more.no_check),
    el("p", { class: "muted small watch-help" }, PATTERNS),
  );
  const toggle = el("button", { type: "button", "aria-controls": options.id }, "Options");
  /** @param {boolean} open */
  const unfold = (open) => {
    options.hidden = !open;
    toggle.ariaExpanded = String(open);
  };
  toggle.onclick = () => unfold(Boolean(options.hidden));
  unfold(Object.values(more).some(({ value }) => value));
  // The browser can only point at a bad value in a field that shows.
  options.addEventListener("invalid", () => unfold(true), { capture: true });
  const element = el(
    "form",
    { class: "stack", "aria-label": "Search" },
    el(
      "div",
      { class: "watch-choice" },
      field("Board", board),
      field("Algorithm", algorithm),
      field("Heuristic", heuristic),
      el(
        "div",
        { class: "row" },
        el("button", { type: "submit" }, "Search"),
        el("button", { type: "button", onclick: on.shuffle }, "Shuffle"),
        toggle,
      ),
    ),
    options,
  );
  element.onchange = (event) => event.target instanceof HTMLSelectElement && element.requestSubmit();
  element.onsubmit = (event) => {
    event.preventDefault();
    on.change();
  };
  board.onkeydown = (event) => {
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    element.requestSubmit();
  };

  /** Disables the fields that the algorithm does not take, and returns the rest. @returns {Settings} */
  function read() {
    const { takes } = algorithms[algorithm.value];
    for (const [name, control] of Object.entries(controls))
      control.disabled = OPTIONAL.has(name) && !takes.includes(name);
    const values = Object.entries(controls).map(([name, { disabled, value }]) => [name, disabled ? "" : value.trim()]);
    return Object.fromEntries(values);
  }
  return { element, board, read };
}
