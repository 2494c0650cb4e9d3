// Tidy trees, after Reingold and Tilford (1981): each parent is centred over its children, and subtrees
// sit as close as their outlines allow. It takes linear time and does not recurse, so it can run at every
// step, on a tree of any depth.

/** @typedef {import("./trace.js").TreeNode} TreeNode */

/**
 * @typedef {object} Outline The outermost columns of a subtree on each level, deepest level first.
 * @property {number[]} left
 * @property {number[]} right
 * @property {number} shift to be added to each of them
 */

/** @typedef {{left: number, right: number, depth: number}} Bounds */

/**
 * Sets the column of each node.
 * @param {TreeNode[]} nodes parents before children
 * @returns {Bounds}
 */
export function layOut(nodes) {
  /** @type {Map<TreeNode, Outline>} */
  const outlines = new Map();
  for (const node of nodes.toReversed()) {
    const outline = pack(node.children, outlines, 1);
    outline.left.push(-outline.shift);
    outline.right.push(-outline.shift);
    outlines.set(node, outline);
  }
  const roots = nodes.filter((node) => !node.parent);
  pack(roots, outlines, 1.5);

  const bounds = { left: 0, right: 0, depth: 0 };
  for (const node of nodes) {
    node.column += node.parent?.column ?? 0;
    bounds.left = Math.min(bounds.left, node.column);
    bounds.right = Math.max(bounds.right, node.column);
    bounds.depth = Math.max(bounds.depth, node.depth);
  }
  return bounds;
}

/**
 * Sets subtrees side by side, with their roots centred on column 0. Those not yet born have no outline.
 * @param {TreeNode[]} siblings @param {Map<TreeNode, Outline>} outlines @param {number} gap
 * @returns {Outline}
 */
function pack(siblings, outlines, gap) {
  /** @type {Outline} */
  let row = { left: [], right: [], shift: 0 };
  let last = 0;
  for (const node of siblings) {
    const next = outlines.get(node);
    if (!next) break;
    last = row.left.length ? overlap(row, next) + gap : 0;
    node.column = last;
    next.shift += last;
    row = join(row, next);
  }
  for (const node of siblings) node.column -= last / 2;
  row.shift -= last / 2;
  return row;
}

/** How far b must move right to touch a. @param {Outline} a @param {Outline} b */
function overlap(a, b) {
  let most = -Infinity;
  for (let i = a.right.length - 1, j = b.left.length - 1; i >= 0 && j >= 0; i--, j--) {
    most = Math.max(most, a.right[i] - b.left[j]);
  }
  return most + a.shift - b.shift;
}

/** The outline of a with b on its right, written into the taller of them. @param {Outline} a @param {Outline} b */
function join(a, b) {
  const [tall, short] = a.left.length >= b.left.length ? [a, b] : [b, a];
  const side = tall === a ? "right" : "left";
  const below = tall.left.length - short.left.length;
  for (const [i, column] of short[side].entries()) tall[side][below + i] = column + short.shift - tall.shift;
  return tall;
}
