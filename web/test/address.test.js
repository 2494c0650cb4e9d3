import assert from "node:assert/strict";
import { test } from "node:test";
import { keep, link, read, write } from "../js/address.js";

const location = { hash: "#/play" };
const changes = [];
const record = (how) => (_state, _title, target) => {
  changes.push([how, target]);
  location.hash = target;
};
const history = { replaceState: record("replace"), pushState: record("push") };
Object.assign(globalThis, { location, history, document: { getElementById: () => null } });

const pause = () => new Promise((resolve) => setTimeout(resolve, 600));

test("a link is readable, and keeps a board one cell wide", () => {
  assert.equal(link("play", { board: "1 2/0 3", moves: "3,3", left: "" }), "#/play?board=1+2/0+3&moves=3,3");
  location.hash = "#/play?board=1/2/0/3";
  assert.equal(read().params.get("board"), "1x4:1/2/0/3");
});

test("a link that has just been followed is not written over", () => {
  location.hash = "#/play?board=1+2/3+0";
  write("play", { board: "1 2/0 3" });
  assert.equal(read().params.get("board"), "1 2/3 0");
});

test("a flood of writes is thinned, and the last is made", async () => {
  for (let step = 1; step <= 500; step++) write("play", { step });
  assert.ok(changes.length < 40);
  await pause();
  assert.equal(location.hash, "#/play?step=500");
});

test("what is kept is up to date, and the next write does not wait", () => {
  for (let step = 1; step <= 50; step++) write("play", { step });
  keep();
  write("play", { step: 0 });
  assert.deepEqual(changes.slice(-3), [
    ["replace", "#/play?step=50"],
    ["push", "#/play?step=50"],
    ["replace", "#/play?step=0"],
  ]);
});

test("a waiting write is dropped when the user goes elsewhere", async () => {
  for (let step = 1; step <= 50; step++) write("play", { step });
  location.hash = "#/play?board=1+0";
  await pause();
  assert.equal(location.hash, "#/play?board=1+0");
});
