import assert from "node:assert/strict";
import { test } from "node:test";
import { figureOf, linearScale, logScale } from "../js/compare/figure.js";
import { namesRun, requestFor } from "../js/compare/form.js";

const CLASSIC = {
  algorithm: "ids,astar",
  heuristic: "misplaced,manhattan",
  distance: "2-24:2",
  count: "100",
  seed: "1",
  size: "3x3",
  goal: "snail",
  weight: "",
  time_limit: "",
};

test("the default is the documented experiment", () => {
  assert.deepEqual(requestFor(CLASSIC), {});
  assert.equal(requestFor({ ...CLASSIC, seed: "2" }).algorithm, undefined);
  assert.equal(requestFor({ ...CLASSIC, distance: "22" }).algorithm, "ids,astar");
});

test("only a known key names a run", () => {
  assert.ok(namesRun(new URLSearchParams("count=5")));
  assert.ok(!namesRun(new URLSearchParams("from=mail")));
});

test("a scale holds its values between round ticks", () => {
  assert.deepEqual(linearScale([2, 24], 1).ticks, [0, 5, 10, 15, 20, 25]);
  assert.equal(linearScale([8], 1).share(8), 0.5);
  assert.deepEqual(logScale([5, 900]).ticks, [1, 10, 100, 1000]);
  assert.equal(logScale([1, 100]).share(10), 0.5);
});

test("a figure has only the points that its axes can hold", () => {
  const spread = (median) => ({ p10: 0, median, p90: 2 * median, max: 2 * median });
  const row = { name: "ids", distance: 4, stopped: 1, longer: 0, generated: spread(9), seconds: spread(0) };
  const { names, panels, notes } = figureOf([row, { name: "ids", distance: 22, stopped: 0, longer: 0 }]);
  assert.deepEqual(names, ["Iterative deepening"]);
  assert.deepEqual(panels.map(({ lines }) => lines), [[[{ x: 4, y: 9, low: 9, high: 18, hollow: true }]]]);
  assert.equal(notes.length, 3);
});
