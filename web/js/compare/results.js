// The plot and the table of an experiment, and the files to keep them in.

import { el, fill } from "../dom.js";
import { figureOf } from "./figure.js";
import { createPlot } from "./plot.js";
import { createTable } from "./table.js";

/** @typedef {{rows: import("./table.js").Row[], svg: string, reason?: string}} Reply */

/** A box that scrolls sideways on a narrow screen, by keyboard too. @param {string} name @param {Node} content */
const scroller = (name, content) =>
  el("div", { class: "table-wrap", tabIndex: 0, role: "region", "aria-label": name }, content);

const hint = () => el("p", { class: "muted small compare-hint", "aria-hidden": "true" }, "Scroll sideways for more →");

/** @param {string} title @param {import("../dom.js").Child} action @param {Node[]} content */
const card = (title, action, ...content) =>
  el(
    "section",
    { class: "card stack" },
    el("div", { class: "row compare-title" }, el("h2", null, title), action),
    content,
  );

export function createResults() {
  const element = el("div", { class: "stack compare-results" });
  /** @type {string[]} */
  const urls = [];

  /** @param {string} words @param {string} name @param {string} type @param {string} text */
  function download(words, name, type, text) {
    const href = URL.createObjectURL(new Blob([text], { type }));
    urls.push(href);
    return el("a", { class: "button", href, download: name }, words);
  }

  function clear() {
    for (const url of urls.splice(0)) URL.revokeObjectURL(url);
    fill(element);
  }

  /** @param {Reply} reply @param {import("./table.js").Limits} limits on each run */
  function show({ rows, svg }, limits) {
    clear();
    const figure = figureOf(rows);
    if (figure.panels.length) {
      const file = svg && download("Save SVG", "experiment.svg", "image/svg+xml", svg);
      element.append(card("Plot", file, createPlot(figure)));
    }
    if (rows.length) {
      const lines = rows.map((row) => `${JSON.stringify(row)}\n`).join("");
      const file = download("Save JSON", "experiment.jsonl", "application/x-ndjson", lines);
      const note = "Means, with their standard deviations. A ≥ marks a lower bound: some runs were stopped.";
      element.append(
        card("Table", file, el("p", { class: "muted small" }, note), hint(), scroller("Table", createTable(rows, limits))),
      );
    }
  }
  return { element, show, clear };
}
