// Solve: give a board, follow the search, and play the solution back.

import { keep, link, write } from "../address.js";
import { Board } from "../board/board.js";
import { Position } from "../board/position.js";
import { el, fill } from "../dom.js";
import { Latest } from "../latest.js";
import { arrange } from "../solve/arrange.js";
import { SolveForm } from "../solve/form.js";
import { routeAlong } from "../solve/grade.js";
import { Notation } from "../solve/notation.js";
import { Player } from "../solve/player.js";
import { read, shuffle } from "../solve/puzzle.js";
import { Report } from "../solve/report.js";
import { proofCommand, recall, remember, toLink } from "../solve/results.js";
import { Review } from "../solve/review.js";
import { Route } from "../solve/route.js";
import { linked, search } from "../solve/search.js";
import { button, enable, holdScroll, sentence } from "../widgets.js";

/** @typedef {import("../solve/report.js").Row} Row */

/** What Undo goes back to. @typedef {{params: Record<string, string>, result: Row | undefined}} State */

/**
 * @param {HTMLElement} container
 * @param {URLSearchParams} params
 */
export function mount(container, params) {
  /** @type {Row | undefined} the last board that could be read */
  let checked;
  /** The goal that the text names for itself. */
  let named = "";
  /** @type {Row | undefined} the best solution of the form's board */
  let result;
  /** @type {ReturnType<typeof arrange> | undefined} */
  let arranging;
  /** Whether the player has the person's own solution in place of the result. */
  let reviewing = false;
  /** @type {State} */
  let state = { params: Object.fromEntries(params), result };
  /** @type {State[]} */
  const past = [];
  let typing = 0;

  const board = new Board("solve-board", "Board");
  const report = new Report();
  const player = new Player(board, save);
  const notation = new Notation(params.get("moves"), save);
  const work = new Latest((error) => refuse("That did not work", error));
  const form = new SolveForm(params, { change: edited, solve: () => solve(), random, undo });
  const review = new Review(params, { change: save, ask: explain, pick: showMistake });
  const caption = el("p", { class: "row muted small" });
  const stage = el("section", { class: "stack board-stage solve-stage" }, board.element, player.element, caption);

  function save() {
    const step = String(reviewing ? 0 : player.step);
    state = { params: { ...form.params, ...(result && { ...toLink(result), step, moves: notation.menu.value }) }, result };
    write("solve", { ...state.params, ...review.params });
  }

  /** Lets Undo come back to how things stand. */
  function checkpoint() {
    if (past.at(-1) !== state) past.push(state);
    enable(form.undo, true);
  }

  function undo() {
    const before = past.pop();
    enable(form.undo, past.length > 0);
    if (!before) return;
    save();
    keep(); // the browser's Back undoes an Undo
    state = before;
    const earlier = new URLSearchParams(before.params);
    review.clear();
    form.load(earlier);
    open(earlier, before.result);
  }

  /** Drops the solution and any work in progress. */
  function reset() {
    clearTimeout(typing);
    work.cancel();
    notation.cancel();
    player.close();
    report.expire();
    [result, reviewing] = [undefined, false];
  }

  /** Stops the board from being arranged, until it is drawn again. */
  function freeze() {
    arranging = undefined;
    board.control({});
  }

  function edited() {
    if (result || arranging?.changed) checkpoint();
    reset();
    freeze();
    review.clear();
    typing = setTimeout(inspect, 200);
  }

  function inspect() {
    save();
    return work.run(async (signal) => {
      const row = await check(signal);
      if (row) report.ready(row);
    });
  }

  /**
   * Says what is wrong, and which of the options that may be out of sight bear on it.
   * @param {string} title
   * @param {unknown} reason
   */
  function refuse(title, reason) {
    const words = sentence(reason).replace(/--(size|format)\b/, "its $1 under More options");
    report.refuse(title, words, form.constraints, () => change(() => form.loosen()));
  }

  /**
   * Draws the form's board. Returns its row if it can be solved, and otherwise says why not.
   * @param {AbortSignal} signal
   */
  async function check(signal) {
    const { puzzle } = form;
    const text = puzzle.board && !form.lack ? await read(puzzle, signal) : undefined;
    stage.inert = !text || text.row.status === "invalid";
    if (form.lack) report.tell("empty", "No goal yet", form.lack);
    else if (!text) report.tell("empty", "No board yet", "Paste rows, a list, digits or a drawn box, or press Random.");
    else if (stage.inert) refuse("That is not a board yet", text.row.reason);
    if (!text || stage.inert) return undefined;
    const { row } = text;
    [checked, named] = [row, text.named];
    draw(row);
    if (row.status === "solvable") return row;
    report.unsolvable(row, {
      repair: (repaired) => replace(repaired, named),
      switchGoal: (goal) => change(() => form.setGoal(goal)),
      point: (labels) => arranging?.point(labels),
    });
    return undefined;
  }

  /** @param {Row} row */
  function draw(row) {
    board.element.hidden = !row.grid;
    if (!row.grid) {
      fill(caption, "A board with an adjacency table is not drawn. Its solution is given as text.");
      return;
    }
    // A board that is being arranged is ahead of its checks, and may have a tile in hand.
    arranging ??= arrange(board, new Position(row.grid), (text) => change(() => form.rewrite(text, named), true));
    const href = link("play", { board: row.board, goal: row.goal });
    const play = row.status === "solvable" && el("a", { id: "solve-to-play", href }, "Play it yourself");
    fill(caption, "To arrange the tiles, drag one or pick two.", play);
  }

  /**
   * Changes the form in a way that can be undone.
   * @param {() => void} edit
   * @param {boolean} [drawn] whether the board shows the change already
   */
  function change(edit, drawn) {
    checkpoint();
    reset();
    if (!drawn) freeze();
    review.clear();
    edit();
    inspect();
  }

  /**
   * @param {string} text
   * @param {string} goal the goal to name in the text, if any
   */
  function replace(text, goal) {
    change(() => form.rewrite(text, goal));
  }

  function random() {
    if (form.lack) return report.tell("empty", "No goal yet", form.lack);
    clearTimeout(typing);
    save();
    work.run(async (signal) => {
      const made = await shuffle(form.puzzle, checked?.grid, signal);
      replace(made.board, made.named);
    });
  }

  /** @param {Row} start */
  const question = ({ board, goal }) => JSON.stringify([board, goal, form.puzzle.shape, form.metric.value, form.stages.value]);

  /**
   * @param {URLSearchParams} [from] a link whose solution to open, if it has a valid one
   * @param {Row} [known] that solution, if it is at hand
   */
  function solve(from, known) {
    const before = from ? undefined : result;
    reset();
    [result, player.step] = [before, 0];
    if (!from) save(); // a link stays as it is until its solution is open
    work.run(async (signal) => {
      const start = await check(signal);
      if (start) report.searching(cancel, "optimal" in form.options);
      if (!from) report.element.scrollIntoView({ block: "nearest" });
      if (!start) return;
      /** @type {Parameters<typeof search>[2]} */
      const onProgress = (progress, best) => {
        report.progress(progress, best);
        if (best && best !== result) hold(start, best);
      };
      const opened = known ?? (from && (await linked(from, start, recall(question(start)), form.graded, signal)));
      const floor = form.stages.value ? undefined : (before ?? recall(question(start)));
      const row = opened ?? (await search({ ...form.puzzle, ...form.options }, floor, onProgress, signal));
      if (!opened && from?.get("solution")) present(start, { ...row, reason: "the link's solution could not be used, so this is another" }, 0);
      else present(start, row, Number(from?.get("step")) || 0, Boolean(opened));
    });
  }

  /**
   * @param {Row} start
   * @param {Row} row
   */
  function hold(start, row) {
    result = row;
    remember(question(start), row);
    save();
  }

  /**
   * @param {Row} start
   * @param {Row} row
   * @param {number} step how many tiles have slid
   * @param {boolean} [opened] whether it was not found just now, and so must not replace what is remembered
   */
  function present(start, row, step, opened) {
    const proving = "optimal" in form.options;
    const command = proving ? proofCommand({ ...row, ...start }, "shape" in form.puzzle) : undefined;
    if (row.length === undefined) return report.stopped(row, command);
    reviewing = false;
    const tiles = row.tiles ?? [];
    const position = start.grid && new Position(start.grid);
    const ways = position && row.moves; // unlike labels, these tell tiles that look alike apart
    if (tiles.length > 0) notation.show(form.puzzle, row.metric, row.moves ?? tiles.join(" "), ways ? "blank" : "numbers");
    report.solved(row, notation.element, { command, again: searchLonger });
    if (position) play(new Route(position, ways ? position.along(ways) : position.labelled(tiles), row.metric), step, row.stages);
    if (!opened) remember(question(start), row);
    result = row;
    save();
  }

  /**
   * @param {Route} route
   * @param {number} step
   * @param {import("../solve/report.js").Stage[]} [stages]
   */
  function play(route, step, stages) {
    arranging = undefined;
    player.load(route, step, stages);
    const arrangeAgain = button("solve-arrange", rearrange, "Arrange the tiles");
    const back = reviewing && result && button("solve-found", showResult, "Show the solution found");
    fill(caption, reviewing && "These are your own moves.", back, arrangeAgain, caption.querySelector("a"));
    stage.scrollIntoView({ block: "nearest" });
  }

  function showResult() {
    if (checked && result) present(checked, result, 0, true);
  }

  function searchLonger() {
    form.raiseEffort();
    solve();
  }

  function cancel() {
    work.cancel();
    if (checked && result) return present(checked, { ...result, reason: "cancelled, with the best so far kept" }, 0);
    report.tell("cancelled", "Cancelled", "No solution had been found yet. With less effort, one comes sooner.");
    form.submit.focus();
  }

  function explain() {
    if (form.lack || !form.puzzle.board) inspect();
    else review.show(form.graded);
  }

  /**
   * @param {import("../mistakes.js").Review} reviewed
   * @param {number} move
   */
  function showMistake({ grade, start, ways = "" }, move) {
    if (!start) return;
    const route = routeAlong(start, ways, grade.metric);
    route.seek(move - 1);
    reviewing = true;
    play(route, route.slid);
  }

  function rearrange() {
    if (result) checkpoint();
    reset();
    board.element.focus();
    inspect();
  }

  /**
   * @param {URLSearchParams} from
   * @param {Row} [known]
   */
  function open(from, known) {
    reset();
    freeze();
    if (from.has("step") || from.has("solution")) solve(from, known);
    else inspect();
  }

  const layout = el("div", { class: "board-view solve-view" }, form.element, stage, report.element, review.element);
  holdScroll(layout);
  container.append(el("h1", { class: "visually-hidden" }, "Solve"), layout);
  open(params);
  return () => {
    reset();
    review.clear();
  };
}
