// The design of an experiment. Its fields are named as in the address and in the API.

import { el } from "../dom.js";
import { limits } from "../tables.js";
import { algorithms, heuristics } from "../watch/algorithms.js";
import { field } from "../widgets.js";

/** The classic experiment. A link spells these out, so that it never depends on a later default. */
const DEFAULTS = {
  algorithm: "ids,astar",
  heuristic: "misplaced,manhattan",
  distance: "2-24:2",
  count: "100",
  seed: "1",
  size: "3x3",
  goal: "snail",
  weight: "",
  time_limit: "",
};

/** @typedef {Record<keyof typeof DEFAULTS, string>} Settings */

/** Whether an address names a run. @param {URLSearchParams} params */
export const namesRun = (params) => Object.keys(DEFAULTS).some((name) => params.get(name));

/**
 * The classic searches at the classic distances go unnamed, since only then is iterative deepening spared the furthest.
 * @param {Settings} settings
 */
export function requestFor(settings) {
  const changed = Object.entries(DEFAULTS).flatMap(([name, value]) =>
    settings[/** @type {keyof Settings} */ (name)] === value ? [] : [name],
  );
  if (!changed.length) return {};
  const { algorithm, heuristic, count, seed, ...rest } = settings;
  const classic = !changed.some((name) => ["algorithm", "heuristic", "weight", "distance"].includes(name));
  const given = Object.entries(classic ? rest : { algorithm, heuristic, ...rest }).filter(([, value]) => value);
  return { ...Object.fromEntries(given), count: Number(count), seed: Number(seed) };
}

/** @param {URLSearchParams} params @param {() => void} onRun */
export function createForm(params, onRun) {
  /** @param {keyof Settings} name */
  const initial = (name) => params.get(name) || DEFAULTS[name];

  /** @type {(legend: string, name: keyof Settings, titles: string[][]) => HTMLFieldSetElement} */
  const choices = (legend, name, titles) => {
    const chosen = initial(name).split(",");
    const chips = titles.map(([value, title]) =>
      el("label", null, el("input", { type: "checkbox", name, value, checked: chosen.includes(value) }), title),
    );
    return el("fieldset", { class: "compare-choices" }, el("legend", null, legend), chips);
  };
  /** @type {(name: keyof Settings, props: object) => HTMLInputElement} */
  const input = (name, props) =>
    el("input", { id: `compare-${name}`, name, value: initial(name), autocapitalize: "off", ...props });

  const titles = Object.entries(algorithms).map(([name, { title }]) => [name, title]);
  const guides = choices("Heuristics, for the informed searches", "heuristic", Object.entries(heuristics));
  const weight = input("weight", { placeholder: "As in 1,1.5,3" });
  const element = el(
    "form",
    { class: "stack compare-form", "aria-label": "Experiment" },
    choices("Algorithms", "algorithm", titles),
    guides,
    el(
      "div",
      { class: "fields" },
      field("Distances", input("distance", { required: true, title: "As in 12, 10-20 or 2-24:2 (every second)" })),
      field("Boards at each", input("count", { type: "number", min: 1, required: true })),
      field("Size", input("size", { required: true })),
      field("Goal", input("goal", { required: true, title: "last, first, snail or a board" })),
      field("Seed", input("seed", { type: "number", min: 0, max: Number.MAX_SAFE_INTEGER, required: true })),
      field("Weights", weight),
      field("Time for a run", input("time_limit", { placeholder: limits.time })),
    ),
    el("button", { type: "submit" }, "Run this design"),
  );

  /** Disables the fields that no chosen algorithm takes, and returns the rest. @returns {Settings} */
  function read() {
    const chosen = new FormData(element).getAll("algorithm").map((name) => algorithms[String(name)]);
    guides.disabled = !chosen.some(({ takes }) => takes.includes("heuristic"));
    weight.disabled = !chosen.some(({ takes }) => takes.includes("weight"));
    const data = new FormData(element);
    const values = Object.keys(DEFAULTS).map((name) => [name, data.getAll(name).join(",").trim()]);
    return Object.fromEntries(values);
  }
  read();
  element.onchange = read;
  element.onsubmit = (event) => {
    event.preventDefault();
    onRun();
  };
  return { element, read, needsHeuristic: () => !guides.disabled && !guides.querySelector(":checked") };
}
