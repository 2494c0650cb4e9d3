// Practice: the student picks the node that the search takes next. The record holds the answers.

import { short } from "./words.js";

/** @typedef {import("./trace.js").TreeNode} TreeNode */
/** @typedef {import("./trace.js").Trace} Trace */

/**
 * The nodes that the search chooses from just after a step, in the order of their numbers, so as to give nothing
 * away. There are none unless it has a choice.
 * @param {Trace} trace @param {number} step
 */
export function choicesAt(trace, step) {
  const next = trace.steps[step + 1];
  const { order, backsUp } = trace.algorithm;
  if (next?.event.event !== trace.taking || !(order || backsUp)) return [];
  const nodes = order ? trace.frontierAt(step) : (next.node.parent?.children ?? []);
  const held = nodes.filter(({ born, dropped }) => born <= step && dropped > step);
  return held.length > 1 ? held.sort((a, b) => a.id - b.id) : [];
}

/** The first step, from this one on, that a choice follows. @param {Trace} trace @param {number} from */
export function nextQuestion(trace, from) {
  for (let step = from; step < trace.steps.length; step++) if (choicesAt(trace, step).length) return step;
  return undefined;
}

/**
 * Says why a node is not the one taken just after a step, without naming that one. It says nothing of the right one.
 * @param {Trace} trace @param {number} step @param {TreeNode} node
 */
export function whyNot(trace, step, node) {
  const right = trace.steps[step + 1].node;
  const { ties, twoTrees, byLevel, backsUp } = trace.algorithm;
  const name = node.id < 0 ? "That node" : `Node ${node.id}`;
  if (node === right) return "";
  if (node.stateAt(step) === "dropped") return `${name} has been dropped, so it is not waiting.`;
  if (backsUp && node.parent !== right.parent)
    return `The search is at node ${right.parent?.id}, and chooses only among its successors.`;
  if (!backsUp && node.stateAt(step) === "closed") return `${name} has been taken already.`;
  if (twoTrees && node.id % 2 !== right.id % 2)
    return `${name} is in the other tree. The side that had fewer nodes waiting, or the start's in a tie, does a whole level.`;
  if (byLevel && node.depth !== right.depth) return `${name} is on the next level, and this one is not finished.`;
  const [f, least] = [node.fAt(step), right.fAt(step)];
  if (f !== least) return `${name} has f = ${short(f, 9)}, but another has f = ${short(least, 9)}, and the lowest goes first.`;
  if (!trace.algorithm.takes.includes("ties") && f === 0) return `${name} is not on top of the stack: ${tieBreak(ties, node, right)}.`;
  return `${name} ties on f, but ${tieBreak(ties, node, right)}.`;
}

/** @param {string} ties @param {TreeNode} node @param {TreeNode} right */
function tieBreak(ties, node, right) {
  if (ties === "deepest" && node.depth !== right.depth) return "the deepest goes first, and another is deeper";
  if (ties === "deepest") return "of the deepest the newest goes first, and another is newer";
  if (ties === "oldest") return "the oldest goes first, and another has waited longer";
  if (ties === "state") return "the lowest list of tiles goes first, and another's is lower";
  if (ties === "standing") return "equals keep their last order, at first that of their birth, and another stood ahead";
  return "the newest goes first, and another is newer";
}
