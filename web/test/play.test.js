import assert from "node:assert/strict";
import { test } from "node:test";
import { colour } from "../js/board/look.js";
import { Game } from "../js/play/game.js";
import { figure, verdict } from "../js/play/words.js";

const plain = () => new Game({ width: 3, height: 2, cells: [0, 2, 3, 1, 4, 5], goal: [1, 2, 3, 4, 5, 0] }, "last");

test("a record replays, and gives the blank's path", () => {
  const game = plain();
  assert.equal(game.replay("1,4,5"), undefined);
  assert.deepEqual([game.won, game.record, game.path], [true, "1,4,5", "DRR"]);
  assert.equal(plain().replay(""), undefined);
});

test("a damaged record stops, and says where", () => {
  for (const bad of ["3", "0", "99", "x", "", "-1", "1.5"]) {
    const game = plain();
    assert.equal(game.replay(`1,${bad},5`), "move 2 of 3 cannot be played");
    assert.deepEqual(game.moves, [1]);
  }
});

test("moves taken back can be made again, until another is", () => {
  const game = plain();
  game.replay("1,4");
  game.restart();
  assert.deepEqual([game.redo(), game.redo(), game.redo()], [1, 4, undefined]);
  game.restart();
  game.slide([2]);
  assert.equal(game.redo(), undefined);
});

test("in a pattern, colour follows the label", () => {
  const labels = { labels: [0, "A", "A", "B"], goal_labels: ["?", "A", "A", "?"] };
  const { position, isPattern } = new Game({ width: 2, height: 2, cells: [3, 1, 2, 0], goal: [1, 3, 2, 0], ...labels }, "");
  assert.ok(isPattern);
  assert.equal(colour(position, 1), colour(position, 2));
  assert.notEqual(colour(position, 1), colour(position, 3));
});

test("only a proven length is called the shortest", () => {
  assert.equal(verdict(11, 7, true), "The shortest way takes 7.");
  assert.match(verdict(7, 7, true), /^No way is shorter/);
  assert.match(verdict(11, 7, false), /perhaps fewer/);
  assert.match(verdict(7, 7, false), /found no shorter/);
  assert.match(verdict(5, 7, false), /beats/);
  assert.deepEqual([figure(1200, true), figure(7, false)], ["1,200", "≤ 7"]);
});
