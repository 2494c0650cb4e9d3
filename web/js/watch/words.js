// The sentences that explain a trace.

import { similarityWeight } from "../tables.js";
import { counted } from "../widgets.js";
import { algorithms } from "./algorithms.js";

/** @typedef {import("./trace.js").TreeNode} TreeNode */
/** @typedef {import("./trace.js").Trace} Trace */

/** A value of g, h or f, which a weight or a cost can make fractional. @param {number} value */
export const short = (value, decimals = 2) => (value === Infinity ? "∞" : String(Math.round(value * 10 ** decimals) / 10 ** decimals));

/** @param {TreeNode} node */
export const costs = ({ g, h, f }) => `g = ${short(g)}, h = ${short(h)}, f = ${short(f)}`;

/** The cells of a board as the solver writes it, row by row. @param {string} board */
export const rowsOf = (board) => board.split("/").map((row) => row.split(" "));

/** "Sliding tile 5 in node 2": that tile now stands where the parent had its blank. @param {TreeNode} node */
function sliding({ board, parent }) {
  const blank = parent ? rowsOf(parent.board).flat().indexOf("0") : 0;
  const tile = rowsOf(board).flat()[blank];
  return `Sliding ${tile === "?" ? "an unnamed tile" : `tile ${tile}`} in node ${parent?.id}`;
}

/** Says what g, h and f are in a search. @param {{algorithm: string, weight: string, cost: string}} settings */
export function meaningOfF({ algorithm, weight, cost }) {
  const g = cost && algorithms[algorithm]?.mindsCosts ? "the cost so far" : "the moves so far";
  const weighted = ![0, 1].includes(Number(weight));
  const sum = `f = g + ${weighted ? `${weight} × ` : ""}h: ${g}, plus ${weighted ? `${weight} times ` : ""}the estimate of the rest.`;
  switch (algorithm) {
    case "dfs":
      return `g is ${g}. Depth-first search uses neither h nor f, so both are 0.`;
    case "best":
      return `f = the parent's depth − ${Number(weight) || similarityWeight} × h, where h scores likeness to the goal. So a good f is far below 0.`;
    case "greedy":
    case "hill-climbing":
    case "annealing":
      return `f = h, the estimate of the rest. It takes no notice of g, ${g}.`;
    case "astar":
    case "idastar":
    case "beam":
      return sum;
    case "rbfs":
      return `${sum} It is never below the parent's, and → marks a backed-up f.`;
    case "ucs":
      return `f = g, ${g}. There is no estimate, so h is 0.`;
    default:
      return "f is the number of moves so far. There is no estimate, so h is 0.";
  }
}

/** Says what a step did. @param {Trace} trace @param {number} step @returns {string} */
export function describe(trace, step) {
  const { event, node, round } = trace.steps[step];
  const { order, twoTrees, testsEarly, backsUp, local } = trace.algorithm;
  const bound = short(round.bound ?? 0);
  switch (event.event) {
    case "iteration":
      return step === 0
        ? `Start with a bound of ${bound} on f.`
        : `No goal lies within the bound. Forget the tree and start again, with a bound of ${bound}.`;
    case "examine":
      if (!node.parent) return `Examine the start, node ${node.id}: is it the goal?`;
      if (twoTrees) return `Examine node ${node.id}: has the other side reached this board?`;
      if (testsEarly) return `Examine node ${node.id} as soon as it is made: is it the goal?`;
      if (local) return `Move to node ${node.id} (h = ${short(node.h)}): is it the goal?`;
      return order
        ? `Take node ${node.id} (${costs(node)}) from the front of the frontier: is it the goal?`
        : `Go down to node ${node.id} and examine it: is it the goal?`;
    case "expand":
      if (testsEarly) return `Take node ${node.id} (${costs(node)}) from the front of the frontier, and expand it.`;
      return twoTrees
        ? `Expand node ${node.id}, in the tree from the ${node.id % 2 ? "goal" : "start"}.`
        : `Node ${node.id} is not the goal, so expand it: try each move in turn.`;
    case "generate": {
      const made = `${sliding(node)} makes node ${node.id} (${costs(node)}).`;
      if (node.replaces) return `${made} It replaces node ${node.replaces.id}, a dearer way to the same board.`;
      if (backsUp || local) return made;
      return `${made} ${order ? "It joins the frontier." : `That is within the bound of ${bound}.`}`;
    }
    case "drop":
      return `${sliding(node)} gives a board that was reached before, so it is dropped.`;
    case "forget":
      if (backsUp)
        return `Another way is better now. Forget all below node ${node.id}, but that its least f is ${short(node.fAt(step))}.`;
      return local
        ? `Node ${node.id} is passed over: the search moves only to the best successor, if that lowers h.`
        : `Node ${node.id} is given up: the beam has better nodes at its level, or its board.`;
    case "cutoff":
      if (local) return `${sliding(node)} would raise h to ${short(node.h)}, and this time chance turns it down.`;
      return `${sliding(node)} gives f = ${short(node.f)}, beyond the bound of ${bound}, so it is cut off.`;
    case "goal":
      return twoTrees && node.parent
        ? `The two trees meet at node ${node.id}. Their paths join into a solution of ${counted(trace.pathAt(step).filter(({ parent }) => parent).length, "move")}.`
        : `Node ${node.id} is the goal, ${counted(node.depth, "move")} from the start.`;
  }
}
