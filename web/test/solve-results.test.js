import assert from "node:assert/strict";
import test from "node:test";
import { better, proofCommand, recall, remember, stagesOf, toLink } from "../js/solve/results.js";

const row = { status: "solved", board: "1 2/0 3", goal: "1 2/3 0", metric: "single" };

test("a later search never loses a shorter solution or a higher bound", () => {
  const older = { ...row, length: 10, moves: "old", lower_bound: 8 };
  const { length, moves, lower_bound, optimal } = better(older, { ...row, length: 12, moves: "new", lower_bound: 6 });
  assert.deepEqual([length, moves, lower_bound, optimal], [10, "old", 8, false]);
  assert.equal(better(older, { ...row, status: "stopped" }).moves, "old");
  assert.equal(better(older, { ...row, status: "stopped", lower_bound: 10 }).optimal, true);
});

test("a link holds stages, which must add up", () => {
  const stages = [
    { aim: "row 1", tiles: ["4", "1"] },
    { aim: "rows 2 and 3", tiles: ["2"] },
  ];
  const { solution, aims } = toLink({ ...row, tiles: ["4", "1", "2"], stages });
  assert.deepEqual(stagesOf(solution.split(","), aims), stages);
  assert.equal(stagesOf(["4"], aims), undefined);
  assert.equal(stagesOf(["4"], ""), undefined);
});

test("solutions are remembered where there is no storage", () => {
  remember("question", row);
  assert.deepEqual([recall("question"), recall("another")], [row, undefined]);
});

test("the command asks the same question", () => {
  const want = 'slide solve --optimal --metric multi --goal "1 2/3 0" "1 2/0 3"';
  assert.equal(proofCommand({ ...row, metric: "multi" }, false), want);
});
