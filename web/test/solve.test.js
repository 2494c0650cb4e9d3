import assert from "node:assert/strict";
import test from "node:test";
import { Position } from "../js/board/position.js";
import { describeMistake, describeWaste, routeAlong } from "../js/solve/grade.js";

const cells = [1, 2, 3, 4, 5, 6, 0, 7, 8];
const start = new Position({ width: 3, height: 3, cells, goal: [1, 2, 3, 4, 5, 6, 7, 8, 0] });

test("a route names the way that the tile goes, not the blank", () => {
  assert.equal(routeAlong(start, "UDRR").phrase(), "4 down, 4 up, 7 left, 8 left");
  assert.equal(routeAlong(start, "UDRR").phrase(1), "4 down and 3 more");
});

test("a multi-tile route counts a push as one move", () => {
  const route = routeAlong(start, "UDR2", "multi");
  assert.deepEqual(route.wordsOf(0, 9), ["4 down", "4 up", "7 and 8 left"]);
  assert.deepEqual([0, 2, 3, 4, 99].map((slid) => route.movesFor(slid)), [0, 2, 3, 3, 3]);
});

test("a route stops at its ends, and leaves its start alone", () => {
  const route = routeAlong(start, "RR");
  route.seek(Infinity);
  assert.deepEqual([route.position.solved, route.next, start.cells], [true, undefined, cells]);
  route.seek(-1);
  assert.deepEqual(route.position.cells, cells);
});

test("a mistake is told from the board on which it was made", () => {
  const mistake = { move: 2, last_move: 2, played: "R", better: "D", cost: 2 };
  const route = routeAlong(start, "URLDRR");
  assert.equal(describeMistake(mistake, "single", route), "Move 2: you slid 5 left; sliding 4 up was better, cost 2");
  const loop = { ...mistake, last_move: 3, played: "RL", better: "" };
  assert.equal(describeMistake(loop, "single"), "Moves 2 to 3: you played RL; no move was needed, cost 2");
});

test("only a proof calls a solution shortest", () => {
  const grade = { status: "solved", metric: "single", valid: true, length: 6 };
  assert.match(describeWaste({ ...grade, shortest: 6 }), /is a shortest/);
  assert.match(describeWaste({ ...grade, improved_length: 4 }), /4 are enough.*not known/);
  assert.match(describeWaste(grade), /not known/);
});
