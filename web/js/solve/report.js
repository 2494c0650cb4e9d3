// The card that says how things stand: ready, searching, solved, or why not.

import { Board } from "../board/board.js";
import { Position } from "../board/position.js";
import { announce, el, fill } from "../dom.js";
import { goalNames } from "../goal.js";
import { button, counted, sentence, stat } from "../widgets.js";

/** @typedef {import("../dom.js").Child} Child */

/**
 * The fields of the server's rows that this view uses (docs/commands.md).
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
 * @property {number} [length]
 * @property {boolean} [optimal]
 * @property {number} [lower_bound]
 * @property {number} [examined]
 * @property {number} [seconds]
 */

/** @typedef {{table?: string, lower_bound?: number, best?: number, examined?: number, done?: number, seconds_left?: number}} Progress */

const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

/** @param {number} seconds */
function duration(seconds) {
  if (seconds < 1) return `${Math.max(seconds * 1000, 0.1).toFixed(seconds < 0.01 ? 1 : 0)} ms`;
  return seconds < 120 ? `${seconds.toFixed(1)} s` : `${compact.format(Math.round(seconds / 60))} min`;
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
   * @param {(board: string) => void} repair
   * @param {(goal: string) => void} switchGoal
   */
  unsolvable({ reason, swap, repaired, reachable_goals: goals }, repair, switchGoal) {
    const fixes = (goals ?? []).map((goal) =>
      button(`solve-switch-${goal}`, () => switchGoal(goal), `Switch goal to ${goalNames[goal].toLowerCase()}`),
    );
    if (swap && repaired) fixes.unshift(button("solve-repair", () => repair(repaired), `Swap ${swap.join(" and ")}`));
    fixes[0]?.classList.add("primary");
    this.tell("unsolvable", "This board cannot reach the goal", sentence(reason), el("div", { class: "row" }, fixes));
  }

  /** @param {() => void} cancel */
  searching(cancel) {
    this.progress({});
    const stop = button("solve-cancel", cancel, "Cancel");
    this.tell("searching", "Searching…", "", this.#figures, this.#bar, this.#doing, stop);
  }

  /** @param {Progress} progress */
  progress({ table, lower_bound: bound, best, examined, done, seconds_left: left }) {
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
   * @param {HTMLElement} moves
   */
  solved({ length = 0, optimal, lower_bound: bound, examined, seconds, reason }, moves) {
    if (length === 0) {
      this.tell("solved", "Already solved", "This board is its goal.");
      return;
    }
    const title = counted(length, "move");
    const verdict = optimal ? "Proven shortest" : "Best found";
    const facts = [
      !optimal && bound && `No solution is shorter than ${bound.toLocaleString("en")}.`,
      reason && sentence(reason),
      examined && seconds && `Examined ${counted(examined, "node")} in ${duration(seconds)}.`,
    ];
    this.tell("solved", title, facts.filter(Boolean).join(" "), moves);
    this.element.firstElementChild?.append(" ", el("span", { class: optimal ? "badge" : "badge warning" }, verdict));
    announce(`Solved in ${title}. ${verdict}.`);
  }
}
