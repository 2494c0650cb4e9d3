// Compare: runs several searches over the same boards, and shows the plot and the table.

import { link, write } from "../address.js";
import { stream } from "../api.js";
import { createForm, namesRun, requestFor } from "../compare/form.js";
import { createResults } from "../compare/results.js";
import { limits } from "../tables.js";
import { announce, el, fill } from "../dom.js";
import { Latest } from "../latest.js";
import { Problem } from "../watch/problem.js";
import { titled } from "../watch/reasons.js";
import { button } from "../widgets.js";

const INTRODUCTION =
  "Unless you change its design, this is the classic experiment: iterative deepening against A* with two heuristics, " +
  "on the 8-puzzle.";

/**
 * The run that was last begun, so that coming back to the view shows what came of it, and does not begin it again.
 * @type {{link: string, reply?: import("../compare/results.js").Reply} | undefined}
 */
let last;

/** @param {HTMLElement} container @param {URLSearchParams} params */
export function mount(container, params) {
  const form = createForm(params, () => {
    jobs.run(run);
    progress.scrollIntoView({ block: "nearest" });
  });
  const results = createResults();
  const problem = new Problem("compare-problem", form.element);
  const notice = el("p", { id: "compare-notice", class: "notice warning", role: "status" });
  const start = button("compare-run", () => form.element.requestSubmit(), "Run the experiment");
  start.classList.add("primary");
  const bar = el("progress", { "aria-label": "Progress of the experiment" });
  const doing = el("p", { class: "muted small" });
  const cancel = el("button", { type: "button", onclick: stop }, "Cancel");
  const progress = el("div", { class: "card compare-progress", hidden: true }, doing, bar, cancel);
  const jobs = new Latest((error) => {
    finish("");
    problem.show(error);
  });

  /** Ends the run with a warning, if any. @param {string} words */
  function finish(words) {
    if (document.activeElement === cancel) start.focus();
    progress.hidden = true;
    fill(notice, words);
  }

  function stop() {
    jobs.cancel();
    finish("The experiment was cancelled.");
  }

  /** @param {import("../compare/results.js").Reply} reply @param {{time_limit: string}} settings */
  function present(reply, { time_limit }) {
    results.show(reply, { ...limits, time: time_limit || limits.time });
    finish(reply.reason ? `Some runs were left undone: ${reply.reason}.` : "");
  }

  /** @param {{progress?: {doing?: string, done?: number}}} line */
  function report({ progress }) {
    if (!progress) return;
    fill(doing, titled(progress.doing ?? "Working"));
    bar.value = progress.done ?? 0;
  }

  /** @param {AbortSignal} signal */
  async function run(signal) {
    const settings = form.read();
    if (!settings.algorithm) throw new Error("Choose at least one algorithm.");
    if (form.needsHeuristic()) throw new Error("Choose at least one heuristic.");
    write("compare", settings);
    last = { link: link("compare", settings) };
    results.clear();
    problem.clear();
    fill(notice);
    fill(doing, "Starting");
    bar.removeAttribute("value");
    progress.hidden = false;
    announce("Running the experiment.");
    const reply = await stream("/api/compare", requestFor(settings), report, signal);
    last.reply = reply;
    present(reply, settings);
    announce(`The experiment is over. Its table has ${reply.rows.length} rows.`);
  }

  const heading = el(
    "header",
    { class: "compare-heading" },
    el("h1", null, "Compare searches"),
    el("p", { class: "muted" }, "Each search gets the same boards, at known distances from the goal."),
  );
  // Where the form would push the results off the screen, it starts folded.
  const open = matchMedia("(width >= 62rem)").matches;
  const design = el(
    "details",
    { class: "card compare-design", open },
    el("summary", null, "Design the experiment"),
    form.element,
  );
  // A fault can only be pointed at in a field that shows.
  design.addEventListener("invalid", () => design.toggleAttribute("open", true), { capture: true });
  const launch = el("div", { class: "card compare-launch" }, el("p", { class: "muted" }, INTRODUCTION), start);
  const output = el("div", { class: "stack" }, launch, progress, problem.element, notice, results.element);
  container.append(el("div", { class: "compare" }, heading, design, output));
  const linked = form.read();
  if (last?.link === link("compare", linked)) {
    if (last.reply) present(last.reply, linked);
    else finish("This experiment was begun, and did not finish. Run it to try again.");
  } else if (namesRun(params)) jobs.run(run);
  return () => {
    jobs.cancel();
    results.clear();
  };
}
