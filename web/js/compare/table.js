// The results of an experiment as a table, grouped by distance.

import { el } from "../dom.js";
import { titled, withLimits } from "../watch/reasons.js";

/** @typedef {Record<"mean" | "sd" | "p10" | "median" | "p90" | "max", number>} Spread */
/** @typedef {"generated" | "seconds" | "stored" | "length" | "branching"} Measure */
/**
 * A row of `slide compare --json`.
 * @typedef {{distance?: number, name: string, status: string, reason?: string} &
 *   Record<"boards" | "stopped" | "longer", number> & Partial<Record<Measure, Spread>>} Row
 */

/** @typedef {Parameters<typeof withLimits>[1]} Limits */

/** @type {{key: Measure, title: string, scale: number, digits: number}[]} */
const COLUMNS = [
  { key: "generated", title: "Nodes generated", scale: 1, digits: 0 },
  { key: "seconds", title: "Time (ms)", scale: 1e3, digits: 3 },
  { key: "stored", title: "Nodes stored", scale: 1, digits: 0 },
  { key: "length", title: "Length", scale: 1, digits: 1 },
  { key: "branching", title: "Branching", scale: 1, digits: 2 },
];

/** @param {Row} row @param {(typeof COLUMNS)[number]} column */
function cell(row, { key, scale, digits }) {
  const spread = row[key];
  if (!spread) return el("td", { class: "number muted" }, "–");
  const [mean, sd] = [spread.mean, spread.sd].map((value) =>
    (value * scale).toLocaleString("en", { minimumFractionDigits: digits, maximumFractionDigits: digits }),
  );
  const deviation = /[1-9]/.test(sd) && el("small", { class: "muted" }, ` ± ${sd}`);
  return el("td", { class: "number" }, row.status === "stopped" && "≥ ", mean, deviation);
}

/** @param {Row} row @param {Limits} limits */
function cells(row, limits) {
  const held = row.status !== "left_out";
  const reason = withLimits(row.reason ?? "", limits);
  const name = el("th", { scope: "row" }, titled(row.name), held && reason && el("small", { class: "muted" }, reason));
  if (!held) return [name, el("td", { class: "muted", colSpan: COLUMNS.length + 1 }, `Left out: ${reason}`)];
  return [name, ...COLUMNS.map((column) => cell(row, column)), el("td", { class: "number" }, row.boards)];
}

/** @param {Row[]} rows @param {Limits} limits on each run */
export function createTable(rows, limits) {
  const titles = ["Search", ...COLUMNS.map(({ title }) => title), "Boards"];
  const head = titles.map((title, i) => el("th", { scope: "col", class: i ? "number" : null }, title));
  const groups = [...new Set(rows.map(({ distance }) => distance))].map((distance) => {
    const group = rows.filter((row) => row.distance === distance);
    const heading = el("th", { scope: "rowgroup", colSpan: titles.length }, el("span", null, `Distance ${distance ?? "unknown"}`));
    return el(
      "tbody",
      null,
      el("tr", null, heading),
      group.map((row) => el("tr", null, cells(row, limits))),
    );
  });
  return el("table", { "aria-label": "Results" }, el("thead", null, el("tr", null, head)), groups);
}
