// Watch: the server records a textbook search, and the page steps through the record.

import { link, write } from "../address.js";
import { post, stream } from "../api.js";
import { el, fill } from "../dom.js";
import { Latest } from "../latest.js";
import { SaveButton } from "../save.js";
import { algorithmFor } from "../watch/algorithms.js";
import { createForm, requestFor } from "../watch/form.js";
import { createStage } from "../watch/stage.js";
import { Trace } from "../watch/trace.js";
import { short } from "../watch/words.js";
import { counted, enable, sentence } from "../widgets.js";

/** A shuffle walks this far from the goal, so that most algorithms finish within the node limit. */
const SHUFFLE_STEPS = 10;
/** An empty address opens the example a little way in, where there is a tree to see. */
const OPENING = new URLSearchParams({ step: "32" });

/** @param {HTMLElement} container @param {URLSearchParams} params */
export function mount(container, params) {
  const form = createForm(params, { change: () => attempt(search), shuffle: () => attempt(shuffle) });
  const stage = createStage(params.get("speed"), () => write("watch", { ...settings, ...stage.state() }));
  const outcome = el("p", { id: "watch-outcome", class: "muted", role: "status" });
  const problem = el("p", { class: "notice error", role: "alert" });
  const save = new SaveButton("watch-save", "Save tree as SVG", "tree.svg", drawTree);
  let settings = form.read();
  const jobs = new Latest((error) => {
    stage.clear();
    fill(outcome);
    const { board, goal } = settings;
    const unsolvable = error instanceof Error && error.cause === "unsolvable";
    fill(
      problem,
      sentence(error),
      unsolvable && [" ", el("a", { href: link("solve", { board, goal }) }, "Repair it in Solve")],
    );
  });

  /** @param {(signal: AbortSignal) => Promise<void>} job */
  function attempt(job) {
    stage.wait();
    save.clear();
    enable(save.element, false);
    fill(problem);
    fill(outcome, "Searching…");
    jobs.run(job);
  }

  /** @param {AbortSignal} signal @param {URLSearchParams} [at] */
  async function search(signal, at) {
    settings = form.read();
    write("watch", settings);
    /** @type {import("../watch/trace.js").TraceEvent[]} */
    const events = [];
    const row = await stream("/api/solve", requestFor(settings), (line) => line.event && events.push(line), signal);
    if (!events.length)
      throw new Error(row.status === "unsolvable" ? `This board is unsolvable: ${row.reason}` : row.reason, {
        cause: row.status,
      });
    const trace = new Trace(events, algorithmFor(settings), {
      goal: row.goal,
      duplicates: settings.duplicates,
    });
    const [price, best] = settings.cost ? [` at a cost of ${short(row.cost)}`, "cheapest"] : ["", "fewest"];
    const proof = row.optimal ? `the ${best} possible` : `which may not be the ${best}`;
    fill(
      outcome,
      row.status === "solved"
        ? `Solved in ${counted(row.length, "move")}${price}, ${proof}.`
        : `Ended without a solution: ${row.reason}.`,
    );
    stage.load(trace, row.goal, at);
    enable(save.element, true);
  }

  /** Has the server repeat the search that is shown, and draw all of it. @param {AbortSignal} signal */
  async function drawTree(signal) {
    const row = await post("/api/solve", { ...requestFor(settings), trace: false, tree: "svg" }, signal);
    if (!row.tree) throw new Error(row.reason);
    return row.tree;
  }

  /** @param {AbortSignal} signal */
  async function shuffle(signal) {
    const { board, goal } = form.read();
    const checked = await post("/api/check", { board, goal: goal || undefined }, signal);
    if (checked.status === "invalid") throw new Error(checked.reason);
    const { boards } = await post("/api/generate", { goal: checked.goal, walk: SHUFFLE_STEPS }, signal);
    form.board.value = boards[0].board;
    await search(signal);
  }

  const result = el("div", { class: "row" }, outcome, save.element);
  const heading = el("header", { class: "watch-heading" }, el("h1", null, "Watch a search"), result);
  container.append(el("div", { class: "watch stack" }, heading, form.element, problem, save.problem, stage.element));
  attempt((signal) => search(signal, params.size ? params : OPENING));
  return () => {
    jobs.cancel();
    save.clear();
    stage.close();
  };
}
