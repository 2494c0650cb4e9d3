// The card that says how things stand: ready, searching, solved, or why not.

import { Board } from "../board/board.js";
import { Position } from "../board/position.js";
import { announce, el, fill } from "../dom.js";
import { goalNames } from "../goal.js";
import { button, counted, sentence, stat } from "../widgets.js";

/** @typedef {import("../dom.js").Child} Child */

/**
 * The fields of the API's rows that this view uses (docs/commands.md).
 * @typedef {object} Row
 * @property {string} status
 * @property {string} board
 * @property {string} goal
 * @property {string} metric
 * @property {string} [reason]
 * @property {import("../board/position.js").Grid} [grid]
 * @property {string} [repaired]
 * @property {import("../board/position.js").Label[]} [swap]
 * @property {string[]} [reachable_goals]
 * @property {string} [moves]
 * @property {import("../board/position.js").Label[]} [tiles]
 * @property {Stage[]} [stages]
 * @property {number} [length]
 * @property {boolean} [optimal]
 * @property {number} [lower_bound]
 * @property {number} [examined]
 * @property {number} [seconds]
 */

/** @typedef {{aim: string, tiles?: import("../board/position.js").Label[]}} Stage */

/** @typedef {{solution?: Row, table?: string, lower_bound?: number, best?: number, examined?: number, done?: number, seconds_left?: number}} Progress */

const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

/** @param {number} seconds */
function duration(seconds) {
  if (seconds < 1) return `${Math.max(seconds * 1000, 0.1).toFixed(seconds < 0.01 ? 1 : 0)} ms`;
  return seconds < 120 ? `${seconds.toFixed(1)} s` : `${compact.format(Math.round(seconds / 60))} min`;
}

/**
 * Says how to go on with a proof that the page did not finish.
 * @param {string | undefined} command
 */
function wayOn(command) {
  const words = "The slide program goes on with no time limit, and resumes a long proof if you stop it:";
  return command ? [el("p", { class: "muted small" }, words), el("pre", { id: "solve-command", tabIndex: 0 }, command)] : [];
}

export class Report {
  element = el("section", { id: "solve-report", class: "card stack", tabIndex: -1, "aria-label": "Result" });
  #figures = el("dl", { class: "stats" });
  #bar = el("progress", { "aria-label": "Progress of the search" });
  #doing = el("p", { class: "muted small" });

  /**
   * @param {string} state for styles and tests
   * @param {string} title
   * @param {string} words
   * @param {...Child} rest
   */
  tell(state, title, words, ...rest) {
    const focused = this.element.contains(document.activeElement);
    this.element.dataset.state = state;
    fill(this.element, el("h2", null, title), words && el("p", { class: "muted" }, words), ...rest);
    if (focused) this.element.focus({ preventScroll: true });
    announce(`${title}. ${words}`);
  }

  /** Turns off the buttons, which were for a board that has changed. */
  expire() {
    for (const offer of this.element.querySelectorAll(":scope > button, :scope > .row > button")) offer.ariaDisabled = "true";
  }

  /**
   * @param {string} title
   * @param {string} words
   * @param {string[]} constraints what is set under More options
   * @param {() => void} loosen
   */
  refuse(title, words, constraints, loosen) {
    const set = constraints.length > 0 && ` More options sets ${constraints.join(" and ")}.`;
    const clear = set && button("solve-loosen", loosen, constraints.length > 1 ? "Clear these settings" : "Clear that setting");
    this.tell("error", title, words + (set || ""), clear);
  }

  /** @param {Row} row */
  ready({ grid, goal }) {
    const preview = new Board("solve-goal-preview", "Goal");
    preview.element.classList.add("miniature");
    if (grid) preview.show(new Position(grid).finished());
    const words = el("p", { class: "muted" }, `Press Solve to find the way to this goal${grid ? "." : `: ${goal}`}`);
    this.tell(
      "ready",
      "This board can be solved",
      "",
      el("div", { class: "row solve-goal" }, grid && preview.element, words),
    );
  }

  /**
   * @param {Row} row
   * @param {object} on
   * @param {(board: string) => void} on.repair
   * @param {(goal: string) => void} on.switchGoal
   * @param {(labels: import("../board/position.js").Label[]) => void} on.point shows which tiles a repair would swap
   */
  unsolvable({ reason, swap, repaired, reachable_goals: goals }, { repair, switchGoal, point }) {
    const fixes = (goals ?? []).map((goal) =>
      button(`solve-switch-${goal}`, () => switchGoal(goal), `Switch goal to ${goalNames[goal].toLowerCase()}`),
    );
    if (swap && repaired) {
      const fix = button("solve-repair", () => repair(repaired), `Swap ${swap.join(" and ")}`);
      for (const type of ["pointerenter", "focus"]) fix.addEventListener(type, () => point(swap));
      for (const type of ["pointerleave", "blur"]) fix.addEventListener(type, () => point([]));
      fixes.unshift(fix);
    }
    fixes[0]?.classList.add("primary");
    this.tell("unsolvable", "This board cannot reach the goal", sentence(reason), el("div", { class: "row" }, fixes));
  }

  /**
   * @param {() => void} cancel
   * @param {boolean} proving whether only a proof will end the search
   */
  searching(cancel, proving) {
    this.progress({});
    const stop = button("solve-cancel", cancel, "Cancel");
    const warning = proving ? "A server may end this at its time limit, a minute by default. The best so far is kept, with a way to go on." : "";
    // The button comes before all that changes, so that it stays still.
    this.tell("searching", "Searching…", warning, stop, this.#figures, this.#bar, this.#doing);
  }

  /**
   * @param {Progress} progress
   * @param {Row} [known] the best solution, which an earlier search may have found
   */
  progress({ table, lower_bound: bound, best: found, examined, done, seconds_left: left }, known) {
    const best = known?.length ?? found;
    fill(
      this.#figures,
      stat("At least", bound ? bound.toLocaleString("en") : "–"),
      stat("Best so far", best && best > 0 ? best.toLocaleString("en") : "–"),
      stat("Nodes examined", compact.format(examined ?? 0)),
    );
    if (done) this.#bar.value = done;
    else this.#bar.removeAttribute("value");
    const wait = left ? `About ${duration(left)} left at this bound.` : "Looking for the shortest solution.";
    this.#doing.textContent = table ? "Building a pattern table. Later boards reuse it." : wait;
  }

  /**
   * @param {Row} row
   * @param {string} [command] one that goes on with the proof
   */
  stopped({ status, reason, lower_bound: bound }, command) {
    const words = sentence(reason) + (bound ? ` No solution is shorter than ${bound}.` : "");
    if (status === "invalid") this.tell("error", "This board cannot be solved that way", words);
    else this.tell("stopped", "Stopped without a solution", words, ...wayOn(command));
  }

  /**
   * @param {Row} row
   * @param {HTMLElement} moves
   * @param {{again: () => void, command?: string}} onward ways to improve on a solution that is not proven
   */
  solved({ length = 0, optimal, lower_bound: bound, examined, seconds, reason, stages }, moves, { again, command }) {
    if (length === 0) {
      this.tell("solved", "Already solved", "This board meets its goal.");
      return;
    }
    const title = counted(length, "move");
    const unproven = stages ? `In ${counted(stages.length, "stage")}` : "Best found";
    const verdict = optimal ? "Proven shortest" : unproven;
    const onward = optimal || stages ? [] : [button("solve-longer", again, command ? "Search again" : "Search longer"), ...wayOn(command)];
    const facts = [
      !optimal && bound && `No solution is shorter than ${bound.toLocaleString("en")}.`,
      reason && sentence(reason),
      examined && seconds && `Examined ${counted(examined, "node")} in ${duration(seconds)}.`,
    ];
    this.tell("solved", title, facts.filter(Boolean).join(" "), moves, ...onward);
    this.element.firstElementChild?.append(" ", el("span", { class: optimal ? "badge" : "badge warning" }, verdict));
    announce(`Solved in ${title}. ${verdict}.`);
  }
}
