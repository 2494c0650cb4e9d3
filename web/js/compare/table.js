// The results of an experiment as a table, grouped by distance.

import { el } from "../dom.js";

/** @typedef {{mean: number, sd: number}} Spread */
/** @typedef {"generated" | "seconds" | "stored" | "length" | "branching"} Measure */
/**
 * A row of `slide compare --json`.
 * @typedef {{distance?: number, name: string, status: string, reason?: string, boards: number} &
 *   Partial<Record<Measure, Spread>>} Row
 */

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

/** @param {Row} row */
function cells(row) {
  const held = row.status !== "left_out";
  const name = el("th", { scope: "row" }, row.name, held && row.reason && el("small", { class: "muted" }, row.reason));
  if (!held) return [name, el("td", { class: "muted", colSpan: COLUMNS.length + 1 }, `Left out: ${row.reason}`)];
  return [name, ...COLUMNS.map((column) => cell(row, column)), el("td", { class: "number" }, row.boards)];
}

/** @param {Row[]} rows */
export function createTable(rows) {
  const titles = ["Distance", "Search", ...COLUMNS.map(({ title }) => title), "Boards"];
  const head = titles.map((title, i) => el("th", { scope: "col", class: i > 1 ? "number" : null }, title));
  const groups = [...new Set(rows.map(({ distance }) => distance))].map((distance) => {
    const group = rows.filter((row) => row.distance === distance);
    const heading = el("th", { scope: "rowgroup", rowSpan: group.length }, distance ?? "unknown");
    return el(
      "tbody",
      null,
      group.map((row, i) => el("tr", null, i === 0 && heading, cells(row))),
    );
  });
  return el("table", { "aria-label": "Results" }, el("thead", null, el("tr", null, head)), groups);
}
