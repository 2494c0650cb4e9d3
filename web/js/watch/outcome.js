// The sentence that says how a traced search ended.

import { counted } from "../widgets.js";
import { withLimits } from "./reasons.js";
import { short } from "./words.js";

/**
 * @param {{status: string, reason: string, length: number, cost: number, optimal: boolean, max_depth: number}} row
 * @param {{node_limit: number, cost?: string}} request
 */
export function outcomeOf(row, { node_limit, cost }) {
  if (row.status === "solved") {
    const [price, best] = cost ? [` at a cost of ${short(row.cost)}`, "cheapest"] : ["", "fewest"];
    const proof = row.optimal ? `the ${best} possible` : `which may not be the ${best}`;
    return `Solved in ${counted(row.length, "move")}${price}, ${proof}.`;
  }
  // The reason ends with the cap on a trace, if the search met that.
  const [, reason = row.reason, most] = /^(the node limit[^:]*): .*?(\d[\d,]*) nodes$/.exec(row.reason) ?? [];
  const cap = most ? Number(most.replaceAll(",", "")) : node_limit;
  const ended = `Ended without a solution: ${withLimits(reason, { node: cap, depth: row.max_depth })}.`;
  return cap < node_limit
    ? `${ended} Your limit of ${node_limit.toLocaleString("en")} was lowered to that, the most that can be watched.`
    : ended;
}
