// Calls each function of the module. It is also checked against the module's types.

import slide, { call, solve } from "./slide.js";

/** @param {unknown} got @param {unknown} want */
function same(got, want) {
  if (got !== want) throw new Error(`got ${got}, want ${want}`);
}
/** @param {Promise<unknown>} call */
const refusal = (call) => call.then(() => "", String);

const board = "8 6 7/2 5 4/3 0 1";
const { moves, length, optimal } = await solve({ board });
same(`${length} ${optimal}`, "31 true");
same((await slide.verify({ board, solution: moves ?? "" })).status, "solved");
same((await slide.check({ board: "2 1 3/4 5 6/7 8 0" })).status, "unsolvable");
same((await slide.check({ board: "1 1" })).status, "invalid");
same((await slide.convert({ board, to: "digits" })).text, "867254301");
same((await slide.shuffle({ distance: 9, count: 2, seed: 1 })).boards.length, 2);
same((await slide.compare({ distance: 4, count: 2 })).rows.length, 3);
same((await solve({ board: "14 13 15 7/11 12 9 5/6 0 2 1/4 8 10 3", goal: "first" })).length, 57);

let examined = 0;
const traced = await solve(
  { board, algorithm: "astar", trace: true },
  { onLine: (line) => "event" in line && line.event === "examine" && examined++ },
);
same(examined, traced.examined);

// @ts-expect-error There is no such field.
same(await refusal(solve({ board, speed: 1 })), "Error: speed: unexpected property");
// @ts-expect-error That is an option of solve.
same(await refusal(slide.check({ board, algorithm: "bfs" })), "Error: algorithm: unexpected property");
for (const [name, request, words] of /** @type {const} */ ([
  ["generate", { count: -1 }, "count: expected number >= 0"],
  ["generate", { walk: 2e9 }, "walk: expected number <= 1000000"],
  ["generate", { WALK: 3 }, "WALK: unexpected property"],
  ["generate", { size: "3x3", walls: [null] }, "walls: a list holds numbers or strings"],
  ["verify", { board }, "solution: it is required"],
  ["solve", { board: [1, 2, 3, 0] }, "board: expected string"],
  ["solve", { board, time_limit: 5 }, "time_limit: expected string"],
  ["solve", { board, seed: 1.5 }, "seed: expected integer"],
  ["solve", { board, tree: "png" }, "tree: expected one of svg,dot"],
]))
  same(await refusal(call(name, request)), `Error: ${words}`);
same((await slide.shuffle({ size: "5x2", distance: 55, time_limit: "1ms" })).status, "stopped");

// A quick call is answered during an endless one, which then ends when it is told to.
const job = new AbortController();
const endless = refusal(solve({ board: "2 1 3/4 5 6/7 8 0", algorithm: "idastar", no_check: true }, { signal: job.signal }));
same((await solve({ board })).length, 31);
job.abort();
same((await endless).startsWith("AbortError"), true);
console.log("done");
