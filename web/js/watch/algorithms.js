// What the page shows and says about each textbook algorithm. The searches themselves run in Go.

/** @typedef {import("./trace.js").TreeNode} TreeNode */
/** @typedef {(a: TreeNode, b: TreeNode) => number} Order */

/**
 * @typedef {object} Algorithm
 * @property {string} title
 * @property {string} rule how it picks the next node
 * @property {Order} [order] that rule, for listing the frontier; none if it keeps only a path
 * @property {boolean} [informed] it takes a heuristic
 * @property {boolean} [weighted] it takes a weight
 * @property {boolean} [reopens] a shorter path to a board replaces a longer one
 * @property {boolean} [twoTrees] it searches from the goal too
 */

/** @type {Order} */
const oldest = (a, b) => a.born - b.born;
/** @type {Order} */
const lowest = (a, b) => a.f - b.f || b.born - a.born;

/** @type {Record<string, Algorithm>} */
export const algorithms = {
  bfs: { title: "Breadth-first", rule: "A queue: the oldest goes first.", order: oldest },
  dfs: { title: "Depth-first", rule: "A stack: the newest goes first.", order: lowest },
  ids: { title: "Iterative deepening", rule: "It keeps no frontier, only its path. Deepest first." },
  bidirectional: {
    title: "Bidirectional",
    rule: "A level at a time, from the side with fewer nodes waiting. Odd numbers grow from the goal.",
    order: (a, b) => a.taken - b.taken || oldest(a, b),
    twoTrees: true,
  },
  astar: {
    title: "A*",
    rule: "Lowest f first; then the deepest, then the newest.",
    order: (a, b) => a.f - b.f || b.g - a.g || b.born - a.born,
    informed: true,
    weighted: true,
    reopens: true,
  },
  idastar: {
    title: "IDA*",
    rule: "IDA* keeps no frontier, only its path. Deepest first.",
    informed: true,
    weighted: true,
  },
  greedy: { title: "Greedy", rule: "Lowest h first; then the newest.", order: lowest, informed: true },
  best: {
    title: "Best by similarity",
    rule: "Lowest f first; then the newest. Here h is a score, and high is good.",
    order: lowest,
    weighted: true,
  },
};

/** @type {Record<string, string>} */
export const heuristics = {
  misplaced: "Misplaced tiles",
  manhattan: "Manhattan",
  "linear-conflict": "Linear conflict",
  "walking-distance": "Walking distance",
  pattern: "Pattern tables",
};
