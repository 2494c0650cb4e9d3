// What the page shows and says about each textbook algorithm. The searches themselves run in Go.

import * as tables from "../tables.js";

/** @typedef {import("./trace.js").TreeNode} TreeNode */
/** @typedef {(a: TreeNode, b: TreeNode) => number} Order */

/**
 * @typedef {object} Algorithm
 * @property {string} title
 * @property {string} rule how it picks the next node
 * @property {string[]} takes those options that not every algorithm has
 * @property {string} ties which of two nodes with the same f goes first
 * @property {boolean} mindsCosts its g is a cost where moves have one
 * @property {Order} [order] that rule, for listing the frontier; none if it keeps only a path
 * @property {boolean} [reopens] a cheaper path to a board replaces a dearer one
 * @property {boolean} [twoTrees] it searches from the goal too
 * @property {boolean} [byLevel] it finishes a level before it begins the next
 * @property {boolean} [testsEarly] it examines a node as soon as it is made
 * @property {boolean} [backsUp] a node stays when all below it is forgotten
 * @property {boolean} [local] it moves from board to board, and never goes back
 */

/** A tile that a pattern does not name comes after all others. @param {TreeNode} node */
const sortable = (node) => node.board.replaceAll("?", "zz");

/** @type {Record<string, {order: Order, words: string}>} */
const tieRules = {
  deepest: { order: (a, b) => b.depth - a.depth || b.born - a.born, words: "the deepest, then the newest" },
  newest: { order: (a, b) => b.born - a.born, words: "the newest" },
  oldest: { order: (a, b) => a.born - b.born, words: "the oldest" },
  state: {
    order: (a, b) => sortable(a).localeCompare(sortable(b), "en", { numeric: true }),
    words: "the lowest list of tiles",
  },
};

/** @param {string} ties @returns {Order} */
const lowest = (ties) => (a, b) => a.f - b.f || tieRules[ties || "newest"].order(a, b);

/**
 * What drawing a trace takes, beyond what the table says.
 * @type {Record<string, Partial<Algorithm>>}
 */
const drawing = {
  bidirectional: { order: (a, b) => a.taken - b.taken || a.born - b.born, ties: "oldest", twoTrees: true, byLevel: true },
  ucs: { reopens: true },
  astar: { reopens: true },
  rbfs: { ties: "standing", backsUp: true },
  beam: { order: (a, b) => a.depth - b.depth || lowest("oldest")(a, b), ties: "oldest", byLevel: true },
  "hill-climbing": { local: true },
  annealing: { local: true },
};

/** @type {Record<string, Algorithm>} */
export const algorithms = Object.fromEntries(
  tables.algorithms.map(({ name, title, rule, keepsPath, mindsCosts, ties, takes }) => [
    name,
    { title, rule, ties, mindsCosts, takes: takes.split(" "), order: keepsPath ? undefined : lowest(ties), ...drawing[name] },
  ]),
);

/** An algorithm as its settings change it. @param {{algorithm: string, ties: string, goal_test: string}} settings @returns {Algorithm} */
export function algorithmFor({ algorithm, ties, goal_test }) {
  const usual = algorithms[algorithm];
  const first = usual.rule.includes(";") ? usual.rule.split(";")[0] : "Level by level";
  const tied = ties ? { ties, order: lowest(ties), rule: `${first}; then ${tieRules[ties].words}.` } : {};
  return { ...usual, ...tied, testsEarly: goal_test === "generate" };
}

/** @type {Record<string, string>} */
export const heuristics = Object.fromEntries(tables.heuristics.map(({ name, title }) => [name, title]));
