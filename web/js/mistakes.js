// Answers "where did I waste moves?" for a solution.

import { post } from "./api.js";
import { Position } from "./board/position.js";
import { announce, el, fill } from "./dom.js";
import { Latest } from "./latest.js";
import { describeMistake, describeWaste, routeAlong } from "./solve/grade.js";
import { button, counted, sentence } from "./widgets.js";

/** @typedef {import("./solve/grade.js").Grade} Grade */

/**
 * A graded solution. `start` and `ways`, the ways that the blank goes, are there if it can be played on a grid.
 * `assumed` is the notation that it was read in, if none was given.
 * @typedef {{grade: Grade, assumed?: string, start?: Position, ways?: string}} Review
 */

/** The most mistakes, and the most moves of the improved solution, that are listed. */
const mostListed = { mistakes: 200, moves: 500 };

/**
 * Has a solution explained. A reply is written as the solution was, so that is first put in the one notation that
 * the page reads.
 * @param {Record<string, unknown>} request
 * @param {AbortSignal} signal
 * @returns {Promise<Review>}
 */
async function review(request, signal) {
  const { board, goal, only, size, shape, format, solution, moves, metric } = request;
  const puzzle = { board, goal, only, size, shape, format };
  const [{ grid }, first] = await Promise.all([
    post("/api/check", puzzle, signal),
    post("/api/verify", { ...puzzle, solution, moves, metric, effort: "0s" }, signal),
  ]);
  const assumed = moves ? undefined : first.reading;
  if (!grid || !first.legal || !first.length)
    return { grade: await post("/api/verify", { ...request, explain: true }, signal), assumed };
  const { text: ways } = await post("/api/convert", { ...puzzle, solution, moves: first.reading, to: "blank" }, signal);
  const grade = await post("/api/verify", { ...request, solution: ways, moves: "blank", explain: true }, signal);
  return { grade, assumed, start: new Position(grid), ways };
}

/**
 * Makes a list of a solution's mistakes. `show` takes a body for /api/verify, and gives the review unless it failed
 * or was overtaken.
 * @param {string} id
 * @param {(move: number) => void} [onPick] called with the number, from 1, of a mistake's first move
 */
export function createMistakes(id, onPick) {
  const element = el("div", { id, class: "stack mistakes", hidden: true });
  const work = new Latest((error) => fill(element, el("p", { class: "notice error", role: "alert" }, sentence(error))));

  /** @param {Review} review */
  function draw({ grade, assumed, start, ways = "" }) {
    const { metric, mistakes = [], improved, improved_length: length = 0 } = grade;
    const route = start && routeAlong(start, ways, metric);
    const items = mistakes.slice(0, mostListed.mistakes).map((mistake) => {
      const words = describeMistake(mistake, metric, route);
      return el("li", null, onPick && route ? button(`${id}-${mistake.move}`, () => onPick(mistake.move), words) : words);
    });
    const unlisted = mistakes.length - items.length;
    const verdict = grade.reason ? sentence(grade.reason.replace(/^the solution: /, "")) : describeWaste(grade);
    const better = improved && start ? routeAlong(start, improved, metric).phrase(mostListed.moves) : improved;
    const improves = better && !(grade.valid && length >= (grade.length ?? 0));
    fill(
      element,
      el("p", { class: !grade.valid ? "notice warning" : null }, verdict),
      (assumed === "tile" || assumed === "blank") && el("p", { class: "muted small" }, `Letters were read as the way the ${assumed} goes.`),
      items.length > 0 && el("ul", { tabIndex: 0, "aria-label": "Mistakes" }, items),
      unlisted > 0 && el("p", { class: "muted small" }, `And ${counted(unlisted, "more mistake")}.`),
      improves && el("h3", null, `Improved to ${counted(length, "move")}`),
      improves && el("p", { id: `${id}-improved`, class: "improved", tabIndex: 0 }, better),
    );
    announce(`${verdict} ${counted(mistakes.length, "mistake")}.`);
  }

  /** @param {Record<string, unknown>} request */
  async function show(request) {
    /** @type {Review | undefined} */
    let result;
    element.hidden = false;
    fill(element, el("p", { class: "muted" }, "Looking for wasted moves…"));
    await work.run(async (signal) => {
      result = await review(request, signal);
      draw(result);
    });
    return result;
  }

  function clear() {
    work.cancel();
    element.hidden = true;
    fill(element);
  }

  return { element, show, clear };
}
