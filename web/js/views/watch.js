// Watch: the solver records a textbook search, and the page steps through the record.

import { link, write } from "../address.js";
import { post, stream } from "../api.js";
import { el, fill } from "../dom.js";
import { Latest } from "../latest.js";
import { SaveButton } from "../save.js";
import { algorithmFor } from "../watch/algorithms.js";
import { createForm, requestFor } from "../watch/form.js";
import { outcomeOf } from "../watch/outcome.js";
import { Problem } from "../watch/problem.js";
import { createStage } from "../watch/stage.js";
import { Trace } from "../watch/trace.js";
import { meaningOfF } from "../watch/words.js";
import { enable } from "../widgets.js";

/** A shuffle walks this far from the goal, so that most algorithms finish within the node limit. */
const SHUFFLE_STEPS = 10;
/** An empty address opens the example a little way in, where there is a tree to see. */
const OPENING = new URLSearchParams({ step: "32" });

/** The stage's part of an address. @param {URLSearchParams} params */
const placeIn = (params) =>
  Object.fromEntries(["step", "speed", "view", "practice"].map((key) => [key, params.get(key) ?? ""]));

/** @param {HTMLElement} container @param {URLSearchParams} params */
export function mount(container, params) {
  const form = createForm(params, { change: () => attempt(search), shuffle: () => attempt(shuffle) });
  const stage = createStage(params, () => {
    bookmark.place = stage.state();
    record();
  });
  const outcome = el("p", { id: "watch-outcome", class: "muted", role: "status" });
  const problem = new Problem("watch-problem", form.element);
  const save = new SaveButton("watch-save", "Save tree as SVG", "tree.svg", drawTree);
  let settings = form.read();
  /** The place in the search that was last shown or linked to. It outlasts any failure, until another search is shown. */
  const bookmark = { search: link("watch", settings), place: placeIn(params.size ? params : OPENING) };
  const marked = () => bookmark.search === link("watch", settings);
  const record = () => write("watch", { ...settings, ...bookmark.place, ...(marked() ? {} : { step: "" }) });
  const jobs = new Latest((error) => {
    stage.clear();
    fill(outcome);
    const { board, goal } = settings;
    const unsolvable = error instanceof Error && error.cause === "unsolvable";
    problem.show(error, unsolvable && el("a", { href: link("solve", { board, goal }) }, "Repair it in Solve"));
  });

  /** @param {(signal: AbortSignal) => Promise<void>} job */
  function attempt(job) {
    stage.wait();
    save.clear();
    enable(save.element, false);
    problem.clear();
    fill(outcome, "Searching…");
    jobs.run(job);
  }

  /** @param {AbortSignal} signal */
  async function search(signal) {
    settings = form.read();
    record();
    const request = requestFor(settings);
    /** @type {import("../watch/trace.js").TraceEvent[]} */
    const events = [];
    const row = await stream("/api/solve", request, (line) => line.event && events.push(line), signal);
    if (!events.length)
      throw new Error(row.status === "unsolvable" ? `This board is unsolvable: ${row.reason}` : row.reason, {
        cause: row.status,
      });
    const trace = new Trace(events, algorithmFor(settings), {
      goal: row.goal,
      duplicates: settings.duplicates,
    });
    fill(outcome, outcomeOf(row, request));
    const at = marked() ? new URLSearchParams(bookmark.place) : undefined;
    bookmark.search = link("watch", settings);
    stage.load(trace, row.goal, meaningOfF(settings), at);
    enable(save.element, true);
  }

  /** Has the solver repeat the search that is shown, and draw all of it. @param {AbortSignal} signal */
  async function drawTree(signal) {
    const row = await post("/api/solve", { ...requestFor(settings), trace: false, tree: "svg" }, signal);
    if (!row.tree) throw new Error(row.reason);
    return row.tree;
  }

  /** @param {AbortSignal} signal */
  async function shuffle(signal) {
    const { board, goal, only } = form.read();
    const checked = await post("/api/check", { board, goal: goal || undefined }, signal);
    if (checked.status === "invalid") throw new Error(checked.reason);
    const walk = { goal: checked.goal, only: only || undefined, walk: SHUFFLE_STEPS };
    const { boards, reason } = await post("/api/generate", walk, signal);
    if (!boards.length) throw new Error(reason);
    form.board.value = boards[0].board;
    await search(signal);
  }

  const result = el("div", { class: "row" }, outcome, save.element);
  const heading = el("header", { class: "watch-heading" }, el("h1", null, "Watch a search"), result);
  container.append(el("div", { class: "watch stack" }, heading, form.element, problem.element, save.problem, stage.element));
  attempt(search);
  return () => {
    jobs.cancel();
    save.clear();
    stage.close();
  };
}
