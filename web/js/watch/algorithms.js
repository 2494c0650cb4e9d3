// What the page shows and says about each textbook algorithm. The searches themselves run in Go.

import * as tables from "../tables.js";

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

/**
 * What drawing a trace takes, where the frontier is not simply listed by lowest f.
 * @type {Record<string, Partial<Algorithm>>}
 */
const drawing = {
  bfs: { order: oldest },
  bidirectional: { order: (a, b) => a.taken - b.taken || oldest(a, b), twoTrees: true },
  astar: { order: (a, b) => a.f - b.f || b.g - a.g || b.born - a.born, reopens: true },
};

/** @type {Record<string, Algorithm>} */
export const algorithms = Object.fromEntries(
  tables.algorithms.map(({ name, deepens, ...row }) => [name, { ...row, ...(deepens ? {} : { order: lowest }), ...drawing[name] }]),
);

/** @type {Record<string, string>} */
export const heuristics = Object.fromEntries(tables.heuristics.map(({ name, title }) => [name, title]));
