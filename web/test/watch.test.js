import assert from "node:assert/strict";
import { test } from "node:test";
import { algorithmFor } from "../js/watch/algorithms.js";
import { outcomeOf } from "../js/watch/outcome.js";
import { choicesAt, nextQuestion, whyNot } from "../js/watch/practice.js";
import { explain, titled, withLimits } from "../js/watch/reasons.js";
import { Trace } from "../js/watch/trace.js";

/** Makes a trace of lines of the form [event, node, parent, f]. */
function traceOf(settings, lines) {
  let expanded = 0;
  const events = lines.map(([event, node, parent, f]) => {
    if (event === "expand") expanded++;
    return { event, node, parent, f, board: String(node), g: 0, h: f, expanded };
  });
  return new Trace(events, algorithmFor(settings), { goal: "", duplicates: "" });
}

const OPENING = [
  ["examine", 0, -1, 2],
  ["expand", 0, -1, 2],
  ["generate", 1, 0, 2],
  ["generate", 2, 0, 4],
  ["generate", 3, 0, 2],
];

test("a wrong pick is told which part of the rule it breaks", () => {
  const trace = traceOf({ algorithm: "astar" }, [...OPENING, ["examine", 3, 0, 2]]);
  assert.equal(nextQuestion(trace, 0), 4);
  assert.equal(nextQuestion(trace, 5), undefined);
  const [older, dearer, right] = choicesAt(trace, 4);
  assert.equal(whyNot(trace, 4, right), "");
  assert.match(whyNot(trace, 4, older), /ties on f.*newest/);
  assert.match(whyNot(trace, 4, dearer), /f = 4, but another has f = 2/);
  assert.match(whyNot(trace, 4, right.parent), /taken already/);
});

test("the rule for ties is the one chosen", () => {
  const trace = traceOf({ algorithm: "astar", ties: "oldest" }, [...OPENING, ["examine", 1, 0, 2]]);
  assert.match(whyNot(trace, 4, choicesAt(trace, 4)[2]), /the oldest goes first/);
});

test("a backed-up f and a place in the order hold from their step on", () => {
  const rest = [["examine", 1, 0, 2], ["expand", 1, 0, 2], ["forget", 1, 0, 6], ["examine", 3, 0, 2]];
  const trace = traceOf({ algorithm: "rbfs" }, [...OPENING, ...rest]);
  const { node } = trace.steps[5];
  assert.deepEqual([node.fAt(6), node.fAt(7)], [2, 6]);
  assert.deepEqual([node.ranksAt(5), node.ranksAt(6)], [[], [2]]);
  assert.match(whyNot(trace, 7, node), /f = 6/);
});

test("a limit is given its value, once", () => {
  assert.equal(withLimits("the node limit was reached", { node: 2000 }), "the node limit of 2,000 was reached");
  assert.equal(withLimits("the time limit of 1m was reached", { time: "10s" }), "the time limit of 1m was reached");
  const row = { status: "stopped", reason: "the node limit was reached: a trace here has up to 500 nodes" };
  assert.match(outcomeOf(row, { node_limit: 2000 }), /limit of 500 was reached\. Your limit of 2,000 was lowered/);
  assert.doesNotMatch(outcomeOf(row, { node_limit: 500 }), /lowered/);
});

test("searches and failures are put in the form's words", () => {
  assert.equal(titled("astar linear-conflict w=1.5"), "A*, Linear conflict, weight 1.5");
  assert.equal(titled("best similarity"), "Best by similarity");
  assert.equal(titled("making boards"), "making boards");
  const fields = ["count", "time_limit"];
  assert.deepEqual(explain("count: expected integer", fields), { field: "count", words: "The count must be a whole number." });
  assert.equal(explain('"10" is not a time: write it with a unit, as in 10s or 500ms', fields).field, "time_limit");
  assert.equal(explain(new Error("The server does not answer."), fields).field, undefined);
});
