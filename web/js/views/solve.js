// Solve: give a board, follow the search, and play the solution back.

import { link, write } from "../address.js";
import { post, stream } from "../api.js";
import { Board } from "../board/board.js";
import { Position } from "../board/position.js";
import { el, fill } from "../dom.js";
import { Latest } from "../latest.js";
import { arrange } from "../solve/arrange.js";
import { SolveForm } from "../solve/form.js";
import { Notation } from "../solve/notation.js";
import { Player } from "../solve/player.js";
import { Report } from "../solve/report.js";
import { button, sentence } from "../widgets.js";

/** @typedef {import("../solve/report.js").Row} Row */

/** The most tiles of a solution that the address holds. A link to a longer one solves again. */
const mostInAddress = 2000;

/**
 * @param {HTMLElement} container
 * @param {URLSearchParams} params
 */
export function mount(container, params) {
  /** @type {Row | undefined} the last board that could be read */
  let checked;
  /** @type {import("../board/position.js").Label[] | undefined} */
  let solution;
  let typing = 0;

  const board = new Board("solve-board", "Board");
  const report = new Report();
  const player = new Player(board, save);
  const notation = new Notation(params.get("moves"), save);
  const work = new Latest((error) => report.tell("error", "That did not work", sentence(error)));
  const form = new SolveForm(params, { change: edited, solve: () => solve(0), random });
  const caption = el("p", { class: "row muted small" });
  const stage = el("section", { class: "stack board-stage solve-stage" }, board.element, player.element, caption);

  function save() {
    const tiles = solution && solution.length <= mostInAddress ? solution.join(",") : "";
    const playback = solution && { solution: tiles, step: String(player.step), moves: notation.menu.value };
    write("solve", { ...form.params, ...playback });
  }

  /** Drops the solution and any work in progress. */
  function reset() {
    clearTimeout(typing);
    work.cancel();
    notation.cancel();
    player.close();
    solution = undefined;
  }

  function edited() {
    reset();
    board.control({});
    typing = setTimeout(inspect, 200);
  }

  function inspect() {
    return work.run(async (signal) => {
      const row = await check(signal);
      if (row) report.ready(row);
    });
  }

  /**
   * Draws the form's board. Returns its row if it can be solved, and otherwise says why not.
   * @param {AbortSignal} signal
   */
  async function check(signal) {
    save();
    const puzzle = form.puzzle;
    /** @type {Row | undefined} */
    const row = puzzle.board ? await post("/api/check", puzzle, signal) : undefined;
    stage.inert = !row || row.status === "invalid";
    if (!row) {
      report.tell("empty", "No board yet", "Paste rows, a list, digits or a drawn box, or press Random.");
      return undefined;
    }
    if (row.status === "invalid") {
      const reason = row.reason?.replace(/--(size|format)\b/, "its $1 under More options");
      report.tell("error", "That is not a board yet", sentence(reason));
      return undefined;
    }
    checked = row;
    draw(row);
    if (row.status === "solvable") return row;
    report.unsolvable(row, replace, switchGoal);
    return undefined;
  }

  /** @param {Row} row */
  function draw(row) {
    board.element.hidden = !row.grid;
    if (!row.grid) {
      fill(caption, "A board with an adjacency table is not drawn. Its solution is given as text.");
      return;
    }
    const position = new Position(row.grid);
    arrange(board, position, () => replace(position.text()));
    board.mark(position.labelled(row.swap ?? []));
    const href = link("play", { board: row.board, goal: row.goal });
    const play = row.status === "solvable" && el("a", { id: "solve-to-play", href }, "Play it yourself");
    fill(caption, "To arrange the tiles, drag one or pick two.", play);
  }

  /**
   * Puts a board in the form, and keeps the goal even if only the old text named it.
   * @param {string} text
   */
  function replace(text) {
    reset();
    const before = form.goal.value === "" ? checked : undefined;
    form.rewrite(text);
    work.run(async (signal) => {
      if (before && (await post("/api/check", form.puzzle, signal)).goal !== before.goal) form.goal.value = before.goal;
      inspect();
    });
  }

  /** @param {string} goal */
  function switchGoal(goal) {
    form.goal.value = goal;
    inspect();
  }

  function random() {
    reset();
    work.run(async (signal) => {
      const { size, shape, goal } = form.puzzle;
      const request = size || shape || !checked ? { size, shape, goal } : { goal: checked.goal };
      const reply = await post("/api/generate", { ...request, count: 1 }, signal);
      if (reply.reason) throw new Error(reply.reason);
      if (size || shape) checked = undefined;
      replace(reply.boards[0].board);
    });
  }

  /**
   * @param {number} step where to open the solution
   * @param {string | null} [linked] a link's solution, to use if the server finds it valid
   */
  function solve(step, linked) {
    reset();
    work.run(async (signal) => {
      const start = await check(signal);
      if (start) report.searching(cancel);
      if (!linked) report.element.scrollIntoView({ block: "nearest" });
      if (!start) return;
      const position = start.grid && new Position(start.grid);
      const row = (linked && !position?.repeats && (await verify(linked, signal))) || (await search(signal));
      if (row.length === undefined) {
        const bound = row.lower_bound ? ` No solution is shorter than ${row.lower_bound}.` : "";
        report.tell("stopped", "Stopped without a solution", sentence(row.reason) + bound);
        return;
      }
      solution = row.tiles ?? [];
      const ways = position && row.moves; // unlike labels, these tell tiles that look alike apart
      if (solution.length > 0)
        notation.show(form.puzzle, row.metric, row.moves ?? solution.join(" "), ways ? "blank" : "numbers");
      report.solved(row, notation.element);
      if (position) {
        player.load(position, ways ? position.along(ways) : position.labelled(solution), step);
        caption.firstChild?.replaceWith(button("solve-arrange", rearrange, "Arrange the tiles"));
      }
      player.element.scrollIntoView({ block: "nearest" });
      save();
    });
  }

  /**
   * @param {AbortSignal} signal
   * @returns {Promise<Row>}
   */
  function search(signal) {
    const request = { ...form.puzzle, ...form.options };
    return stream("/api/solve", request, (line) => line.progress && report.progress(line.progress), signal);
  }

  /**
   * @param {string} linked
   * @param {AbortSignal} signal
   * @returns {Promise<Row | undefined>}
   */
  async function verify(linked, signal) {
    const tiles = linked.split(",");
    const request = { ...form.puzzle, metric: form.metric.value || "single", moves: "numbers", effort: "1s" };
    const row = await post("/api/verify", { ...request, solution: tiles.join(" ") }, signal);
    return row.valid ? { ...row, tiles, lower_bound: row.shortest ?? row.lower_bound } : undefined;
  }

  function cancel() {
    reset();
    report.tell("cancelled", "Cancelled", "With less effort, the answer comes sooner.");
    form.submit.focus();
  }

  function rearrange() {
    reset();
    board.element.focus();
    inspect();
  }

  const layout = el("div", { class: "board-view solve-view" }, form.element, report.element, stage);
  container.append(el("h1", { class: "visually-hidden" }, "Solve"), layout);
  if (params.has("step") || params.has("solution")) solve(Number(params.get("step")) || 0, params.get("solution"));
  else inspect();
  return reset;
}
