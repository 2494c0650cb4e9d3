// Watch: the server records a textbook search, and the page steps through the record.

import { link, write } from "../address.js";
import { post, stream } from "../api.js";
import { el, fill } from "../dom.js";
import { algorithms } from "../watch/algorithms.js";
import { createForm, requestFor } from "../watch/form.js";
import { createStage } from "../watch/stage.js";
import { Trace } from "../watch/trace.js";
import { moves } from "../watch/words.js";

/** A shuffle walks this far from the goal, so that most algorithms finish within the node limit. */
const SHUFFLE_STEPS = 10;

/** @param {HTMLElement} container @param {URLSearchParams} params */
export function mount(container, params) {
  const form = createForm(params, { change: () => attempt(search), shuffle: () => attempt(shuffle) });
  const stage = createStage(params.get("speed"), () => write("watch", { ...settings, ...stage.player.state() }));
  const outcome = el("p", { id: "watch-outcome", class: "muted", role: "status" });
  const problem = el("p", { class: "notice error", role: "alert" });
  let settings = form.read();
  let request = new AbortController();

  /** Runs a task in place of any other, and shows its failure. @param {(signal: AbortSignal) => Promise<void>} task */
  async function attempt(task) {
    request.abort();
    request = new AbortController();
    const { signal } = request;
    stage.player.stop();
    stage.element.ariaBusy = "true";
    fill(problem);
    fill(outcome, "Searching…");
    try {
      await task(signal);
    } catch (error) {
      if (signal.aborted) return;
      stage.clear();
      fill(outcome);
      const { message, cause } = /** @type {Error} */ (error);
      const repair = el(
        "a",
        { href: link("solve", { board: settings.board, goal: settings.goal }) },
        "Repair it in Solve",
      );
      fill(problem, message, cause === "unsolvable" && [". ", repair, "."]);
    }
    stage.element.ariaBusy = null;
  }

  /** @param {AbortSignal} signal @param {number} [step] */
  async function search(signal, step) {
    settings = form.read();
    write("watch", settings);
    /** @type {import("../watch/trace.js").TraceEvent[]} */
    const events = [];
    const row = await stream("/api/solve", requestFor(settings), (line) => line.event && events.push(line), signal);
    if (!events.length) throw new Error(`The board is ${row.status}: ${row.reason}`, { cause: row.status });
    const trace = new Trace(events, algorithms[settings.algorithm], {
      goal: row.goal,
      duplicates: settings.duplicates,
    });
    const proof = row.optimal ? "the fewest possible" : "which may not be the fewest";
    fill(
      outcome,
      row.status === "solved" ? `Solved in ${moves(row.length)}, ${proof}.` : `No solution: ${row.reason}.`,
    );
    stage.load(trace, row.goal, step);
  }

  /** @param {AbortSignal} signal */
  async function shuffle(signal) {
    const { board, goal } = form.read();
    const checked = await post("/api/check", { board, goal: goal || undefined }, signal);
    const { boards } = await post("/api/generate", { goal: checked.goal, walk: SHUFFLE_STEPS }, signal);
    form.board.value = boards[0].board;
    await search(signal);
  }

  const heading = el("header", { class: "watch-heading" }, el("h1", null, "Watch a search"), outcome);
  container.append(el("div", { class: "watch stack" }, heading, form.element, problem, stage.element));
  const step = Number.parseInt(params.get("step") ?? "", 10);
  attempt((signal) => search(signal, Number.isNaN(step) ? undefined : step - 1));
  return () => {
    request.abort();
    stage.close();
  };
}
