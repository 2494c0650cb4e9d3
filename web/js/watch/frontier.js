// The frontier as a table, with the next node first.

import { el } from "../dom.js";
import { drawBoard } from "./thumbnail.js";
import { short } from "./words.js";

/** @typedef {import("./trace.js").TreeNode} TreeNode */
/** @typedef {import("./thumbnail.js").Look} Look */

/**
 * @typedef {object} Listing
 * @property {string} title
 * @property {string} rule how the next node is chosen
 * @property {TreeNode[]} nodes
 * @property {number} step
 * @property {Look} look
 * @property {boolean} asking the user is to pick the next node, so it is not first
 */

const PAGE = 25;
const PICTURE = 48;

/** A row that shows one node after another, so that the focus stays put. @param {(node: TreeNode) => void} onPick */
function createRow(onPick) {
  const size = Math.round(PICTURE * devicePixelRatio);
  const picture = el("canvas", { width: size, height: size, role: "img" });
  const name = el("button", { type: "button" });
  const costs = [0, 1, 2].map(() => el("td", { class: "number" }));
  const element = el("tr", null, el("th", { scope: "row" }, name), el("td", null, picture), costs);
  /** @type {[TreeNode, Look] | []} */
  let shown = [];

  /** @param {TreeNode} node @param {Listing} listing */
  function show(node, { step, look, asking }) {
    name.title = asking ? "Take it next" : "Show it in the tree";
    name.ariaLabel = `#${node.id}: ${name.title.toLowerCase()}`;
    for (const [i, cost] of [node.g, node.h, node.fAt(step)].entries()) costs[i].textContent = short(cost, i === 2 ? 4 : 2);
    const pen = picture.getContext("2d");
    if (!pen || (shown[0] === node && shown[1] === look)) return;
    shown = [node, look];
    name.textContent = `#${node.id}`;
    name.onclick = () => onPick(node);
    picture.ariaLabel = node.board.replaceAll("/", ", ");
    pen.clearRect(0, 0, size, size);
    drawBoard(pen, node.board, 0, 0, size, look);
  }
  return { element, show };
}

/** @param {(node: TreeNode) => void} onPick @param {HTMLElement[]} notes go above the list */
export function createFrontier(onPick, notes) {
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
    notes,
    el("div", { class: "watch-list" }, table, empty, more),
  );
  /** @type {ReturnType<typeof createRow>[]} */
  const rows = [];

  /** @param {Listing} listing */
  function show(listing, limit = PAGE) {
    const { nodes } = listing;
    element.classList.toggle("watch-asking", listing.asking);
    title.textContent = listing.title;
    count.textContent = nodes.length.toLocaleString("en");
    rule.textContent = listing.rule;
    const listed = nodes.slice(0, limit);
    while (rows.length > listed.length) rows.pop()?.element.remove();
    for (const [i, node] of listed.entries()) {
      rows[i] ??= createRow(onPick);
      rows[i].show(node, listing);
      if (!rows[i].element.parentNode) body.append(rows[i].element);
    }
    empty.hidden = nodes.length > 0;
    more.hidden = nodes.length <= limit;
    more.textContent = `Show more (${(nodes.length - listed.length).toLocaleString("en")} left)`;
    more.onclick = () => {
      show(listing, 2 * limit);
      rows[limit].element.querySelector("button")?.focus();
    };
  }
  return { element, show };
}
