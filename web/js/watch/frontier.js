// The frontier as a table, with the next node first.

import { el } from "../dom.js";
import { drawBoard } from "./thumbnail.js";
import { short } from "./words.js";

/** @typedef {import("./trace.js").TreeNode} TreeNode */
/** @typedef {import("./thumbnail.js").Look} Look */

const PAGE = 25;
const PICTURE = 48;

/** A row that shows one node after another, so that the focus stays put. @param {(node: TreeNode) => void} onPick */
function createRow(onPick) {
  const size = Math.round(PICTURE * devicePixelRatio);
  const picture = el("canvas", { width: size, height: size, role: "img" });
  const name = el("button", { type: "button", title: "Show it in the tree" });
  const costs = [0, 1, 2].map(() => el("td", { class: "number" }));
  const element = el("tr", null, el("th", { scope: "row" }, name), el("td", null, picture), costs);
  /** @type {[TreeNode, Look] | []} */
  let shown = [];

  /** @param {TreeNode} node @param {Look} look */
  function show(node, look) {
    const pen = picture.getContext("2d");
    if (!pen || (shown[0] === node && shown[1] === look)) return;
    shown = [node, look];
    name.textContent = `#${node.id}`;
    name.ariaLabel = `#${node.id}: show it in the tree`;
    name.onclick = () => onPick(node);
    picture.ariaLabel = node.board.replaceAll("/", ", ");
    for (const [i, cost] of [node.g, node.h, node.f].entries()) costs[i].textContent = short(cost);
    pen.clearRect(0, 0, size, size);
    drawBoard(pen, node.board, 0, 0, size, look);
  }
  return { element, show };
}

/** @param {(node: TreeNode) => void} onPick */
export function createFrontier(onPick) {
  const title = el("h2", { id: "watch-frontier-title" });
  const count = el("span", { class: "badge" });
  const rule = el("p", { class: "muted small" });
  const body = el("tbody");
  const empty = el("p", { class: "muted small watch-empty" }, "No node is waiting.");
  const more = el("button", { type: "button" });
  const head = ["Node", "Board", "g", "h", "f"].map((text, i) =>
    el("th", { scope: "col", class: i > 1 ? "number" : null }, text),
  );
  const table = el("table", { "aria-labelledby": title.id }, el("thead", null, el("tr", null, head)), body);
  const element = el(
    "section",
    { class: "watch-frontier" },
    el("div", { class: "row" }, title, count),
    rule,
    el("div", { class: "watch-list" }, table, empty, more),
  );
  /** @type {ReturnType<typeof createRow>[]} */
  const rows = [];

  /** @param {import("./trace.js").Trace} trace @param {number} step @param {Look} look */
  function show(trace, step, look, limit = PAGE) {
    const nodes = trace.frontierAt(step);
    title.textContent = trace.algorithm.order ? "Frontier" : "Path";
    count.textContent = nodes.length.toLocaleString("en");
    rule.textContent = trace.algorithm.rule;
    const listed = nodes.slice(0, limit);
    while (rows.length > listed.length) rows.pop()?.element.remove();
    for (const [i, node] of listed.entries()) {
      rows[i] ??= createRow(onPick);
      rows[i].show(node, look);
      if (!rows[i].element.parentNode) body.append(rows[i].element);
    }
    empty.hidden = nodes.length > 0;
    more.hidden = nodes.length <= limit;
    more.textContent = `Show more (${(nodes.length - listed.length).toLocaleString("en")} left)`;
    more.onclick = () => {
      show(trace, step, look, 2 * limit);
      rows[limit].element.querySelector("button")?.focus();
    };
  }
  return { element, show };
}
