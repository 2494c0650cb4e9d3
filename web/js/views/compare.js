// Compare: runs several searches over the same boards, and shows the plot and the table.

import { write } from "../address.js";
import { stream } from "../api.js";
import { createForm, requestFor } from "../compare/form.js";
import { createResults } from "../compare/results.js";
import { announce, el, fill } from "../dom.js";
import { Latest } from "../latest.js";
import { sentence } from "../widgets.js";

/** @param {HTMLElement} container @param {URLSearchParams} params */
export function mount(container, params) {
  const form = createForm(params, () => {
    jobs.run(run);
    progress.scrollIntoView({ block: "nearest" });
  });
  const results = createResults();
  const notice = el("p", { class: "notice", role: "alert" });
  const bar = el("progress", { "aria-label": "Progress of the experiment" });
  const doing = el("p", { class: "muted small" });
  const cancel = el("button", { type: "button", onclick: stop }, "Cancel");
  const progress = el("div", { class: "card compare-progress", hidden: true }, doing, bar, cancel);
  const jobs = new Latest((error) => finish(sentence(error), "error"));

  /** Ends the run with a message, if any. @param {string} words @param {"" | "warning" | "error"} tone */
  function finish(words, tone) {
    if (document.activeElement === cancel) form.submit.focus();
    progress.hidden = true;
    notice.className = `notice ${tone}`;
    fill(notice, words);
  }

  function stop() {
    jobs.cancel();
    finish("The experiment was cancelled.", "warning");
  }

  /** @param {{progress?: {doing?: string, done?: number}}} line */
  function report({ progress }) {
    if (!progress) return;
    fill(doing, progress.doing ?? "Working");
    bar.value = progress.done ?? 0;
  }

  /** @param {AbortSignal} signal */
  async function run(signal) {
    const settings = form.read();
    if (!settings.algorithm) return finish("Choose at least one algorithm.", "error");
    if (form.needsHeuristic()) return finish("Choose at least one heuristic.", "error");
    write("compare", settings);
    results.clear();
    fill(notice);
    fill(doing, "Starting");
    bar.removeAttribute("value");
    progress.hidden = false;
    announce("Running the experiment.");
    const reply = await stream("/api/compare", requestFor(settings), report, signal);
    results.show(reply);
    finish(reply.reason ? `Some runs were left undone: ${reply.reason}.` : "", "warning");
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
  const output = el("div", { class: "stack" }, progress, notice, results.element);
  container.append(el("div", { class: "compare" }, heading, design, output));
  jobs.run(run);
  return () => {
    jobs.cancel();
    results.clear();
  };
}
