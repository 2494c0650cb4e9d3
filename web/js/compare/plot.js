// Draws an experiment as small panels that wrap. The style sheet gives them their colours.

import { el } from "../dom.js";
import { linearScale, logScale } from "./figure.js";

/** A panel and the edges of its plot, in units that are about a pixel on a phone. */
const BOX = { width: 320, height: 224, left: 52, right: 308, top: 10, bottom: 182 };
/** These counts share no factor, so that colour and marker together tell many lines apart. */
const COLOURS = 7;
const MARKERS = ["m-3.5 0a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0", "m-3-3h6v6h-6z", "m0-4 4 7h-8z", "m0-4.5 4 4.5-4 4.5-4-4.5z", "m0 4 4-7h-8z"];

/** @param {string} tag @param {Record<string, string | number>} attributes @param {...(Node | string)} children */
function shape(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  node.append(...children);
  return node;
}

/** @param {number} index of the search @param {...Node} parts */
const series = (index, ...parts) => shape("g", { class: `plot-series plot-colour-${index % COLOURS}` }, ...parts);

/** @param {number} index of the search @param {string} place @param {boolean} hollow */
const marker = (index, place, hollow) =>
  shape("path", { class: hollow ? "plot-marker plot-hollow" : "plot-marker", d: `M${place}${MARKERS[index % MARKERS.length]}` });

/** @param {import("./figure.js").Panel} panel @param {import("./figure.js").Scale} across */
function drawPanel({ title, log, format, lines }, across) {
  const { width, height, left, right, top, bottom } = BOX;
  const up = (log ? logScale : linearScale)(lines.flat().flatMap(({ low, high }) => [low, high]));
  /** @param {number} value */
  const xOf = (value) => left + across.share(value) * (right - left);
  /** @param {number} value */
  const yOf = (value) => bottom - up.share(value) * (bottom - top);
  /** @type {(x: number, y: number) => string} */
  const place = (x, y) => `${xOf(x).toFixed(1)},${yOf(y).toFixed(1)}`;
  /** @type {(words: string, x: number, y: number, anchor: string) => Node} */
  const label = (words, x, y, anchor) => shape("text", { x, y, "text-anchor": anchor }, words);

  const axes = [
    shape("path", { class: "plot-grid", d: up.ticks.map((tick) => `M${left},${yOf(tick)}H${right}`).join("") }),
    ...up.ticks.map((tick) => label(format(tick), left - 7, yOf(tick) + 4, "end")),
    ...across.ticks.map((tick) => label(String(tick), xOf(tick), bottom + 18, "middle")),
    label("moves in a shortest solution", (left + right) / 2, height - 6, "middle"),
  ];
  const drawn = lines.map((points, i) => {
    const band = [...points.map(({ x, high }) => place(x, high)), ...points.map(({ x, low }) => place(x, low)).reverse()];
    return series(
      i,
      shape("polygon", { points: band.join(" ") }),
      shape("polyline", { points: points.map(({ x, y }) => place(x, y)).join(" ") }),
      ...points.map(({ x, y, hollow }) => marker(i, place(x, y), hollow)),
    );
  });
  const words = `${title} against distance, with a line for each search. The table below has the figures.`;
  return el(
    "figure",
    null,
    el("figcaption", null, title, log && el("small", { class: "muted" }, " (log scale)")),
    shape("svg", { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": words }, ...axes, ...drawn),
  );
}

/** @param {ReturnType<typeof import("./figure.js").figureOf>} figure */
export function createPlot({ names, panels, notes }) {
  const distances = new Set(panels.flatMap(({ lines }) => lines.flat().map(({ x }) => x)));
  const across = linearScale([...distances], 1);
  const key = names.map((name, i) => {
    const sample = series(i, shape("polyline", { points: "0,6 26,6" }), marker(i, "13,6", false));
    return el("li", null, shape("svg", { viewBox: "0 0 26 12", "aria-hidden": "true" }, sample), name);
  });
  return el(
    "div",
    { class: "stack compare-plot" },
    el("ul", { class: "plot-key small" }, key),
    el(
      "div",
      { class: "plot-panels" },
      panels.map((panel) => drawPanel(panel, across)),
    ),
    el("p", { class: "muted small" }, notes.join(" ")),
  );
}
