// What the plot of an experiment shows, as internal/figure/figure.go has it, and the scales to show it on.

import { titled } from "../watch/reasons.js";

/** @typedef {import("./table.js").Row} Row */
/** @typedef {{x: number, y: number, low: number, high: number, hollow: boolean}} Point */
/** @typedef {{title: string, log: boolean, format: (value: number) => string, lines: Point[][]}} Panel a line for each search */
/** @typedef {{ticks: number[], share: (value: number) => number}} Scale share goes from 0 to 1 along the axis */

const MOST_TICKS = 7;

/** @param {number} value */
const count = (value) => value.toLocaleString("en", { notation: "compact", maximumSignificantDigits: 4 });

/** @param {number} seconds */
function time(seconds) {
  const thousands = Math.min(3, Math.max(0, Math.ceil(-Math.log10(seconds) / 3 - 1e-9)));
  return `${count(seconds * 1000 ** thousands)} ${["s", "ms", "µs", "ns"][thousands]}`;
}

/** @param {Row[]} rows @returns {{names: string[], panels: Panel[], notes: string[]}} */
export function figureOf(rows) {
  const names = [...new Set(rows.map(({ name }) => name))];
  /** @type {(title: string, key: import("./table.js").Measure, log: boolean, format?: Panel["format"]) => Panel} */
  const panel = (title, key, log, format = count) => {
    /** A logarithmic axis has no place for 0, which a coarse clock can give. @param {Row} row */
    const pointOf = ({ distance: x, stopped, [key]: spread }) =>
      spread && x !== undefined && (!log || spread.median > 0)
        ? [{ x, y: spread.median, low: log ? spread.p10 || spread.median : spread.p10, high: spread.p90, hollow: stopped > 0 }]
        : [];
    return { title, log, format, lines: names.map((name) => rows.filter((row) => row.name === name).flatMap(pointOf)) };
  };
  const panels = [
    panel("Nodes generated", "generated", true),
    panel("Effective branching factor", "branching", false),
    panel("Time", "seconds", true, time),
    panel("Most nodes held at once", "stored", true),
  ];
  const long = rows.some(({ length }) => length && length.max > 1000);
  if (rows.some(({ longer }) => longer > 0)) panels.push(panel("Moves in the solution found", "length", long));
  const notes = ["Lines are medians, and bands hold the middle 80% of the boards."];
  if (rows.some(({ stopped }) => stopped > 0)) notes.push("A hollow marker is a lower bound: some of its runs were stopped.");
  if (rows.some(({ seconds }) => seconds?.median === 0)) notes.push("Times too short for the clock are not shown.");
  return { names: names.map(titled), panels: panels.filter(({ lines }) => lines.flat().length), notes };
}

/** An axis with round ticks that holds all the values. @param {number[]} values @param {number} [finest] step @returns {Scale} */
export function linearScale(values, finest = 0.01) {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const rough = Math.max((most - least) / (MOST_TICKS - 1), finest);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const margin = least === most ? 1 : 0;
  const [first, last] = [Math.floor(least / step) - margin, Math.ceil(most / step) + margin];
  return {
    ticks: Array.from({ length: last - first + 1 }, (_, i) => (first + i) * step),
    share: (value) => (value / step - first) / (last - first),
  };
}

/** An axis with ticks at powers of ten. @param {number[]} values above 0 @returns {Scale} */
export function logScale(values) {
  const { ticks, share } = linearScale(values.map(Math.log10), 1);
  return { ticks: ticks.map((power) => 10 ** power), share: (value) => share(Math.log10(value)) };
}
