// Play: slide the tiles yourself.

import { link, write } from "../address.js";
import { arrows, Board } from "../board/board.js";
import { el } from "../dom.js";
import { Latest } from "../latest.js";
import { Game } from "../play/game.js";
import { picture, pictureControls } from "../play/picture.js";
import { Setup } from "../play/setup.js";
import { Table } from "../play/table.js";
import { sentence } from "../widgets.js";

/**
 * @param {HTMLElement} container
 * @param {URLSearchParams} params
 */
export function mount(container, params) {
  let editingWalls = false;
  const table = new Table(save);
  const dealer = new Latest((error) =>
    table.fail(table.game ? error : `${sentence(error)} Press Shuffle for a new game.`),
  );
  const setup = new Setup(params, {
    change: () => (editingWalls ? layOut(setup.walls) : shuffle()),
    shuffle: () => shuffle().then(() => table.board.element.focus()),
    editWalls: () => (editingWalls ? shuffle() : layOut(setup.walls).then(() => table.board.element.focus())),
  });
  const goal = new Board("play-goal-preview", "Goal");
  goal.element.classList.add("miniature");
  const solveLink = el("a", { id: "play-solve", href: link("solve", {}) }, "Show me the solution");
  table.counting = params.get("left") === "1";

  function save() {
    if (!table.game) return;
    const { start, moves, position } = table.game;
    const slid = moves.map((tile) => (position.repeats ? tile : position.label(tile))).join(",");
    const state = { board: start, goal: table.game.goal, moves: slid, left: table.counting ? "1" : "" };
    write("play", { ...state, ...setup.params });
    solveLink.href = link("solve", { board: position.text(), goal: state.goal, step: "0" });
  }

  /**
   * Shows a game, or the goal whose walls are being edited.
   * @param {Game} game
   * @param {boolean} editing
   */
  function present(game, editing) {
    editingWalls = editing;
    setup.follow(game.position);
    setup.wallsButton.textContent = editing ? "Done" : "Edit walls";
    table.score.inert = table.tools.inert = editing;
    goal.show(game.position.finished(), picture());
    table.start(game);
    if (!editing) return;
    table.board.control({ pick: toggleWall });
    table.say("Pick a cell to build or remove a wall, then Shuffle. The arrow keys and Enter work too.");
  }

  function shuffle() {
    table.say("Shuffling…", "muted");
    return dealer.run(async (signal) => {
      present(await setup.deal(signal), false);
      table.read();
    });
  }

  /** @param {number[]} walls */
  function layOut(walls) {
    return dealer.run(async (signal) => present(await setup.layOut(walls, signal), true));
  }

  /** @param {number} place */
  function toggleWall(place) {
    const others = setup.walls.filter((wall) => wall !== place);
    layOut(others.length < setup.walls.length ? others : [...others, place]);
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const typing = event.target instanceof Element && event.target.matches("input, select, textarea");
    if (typing || editingWalls || event.defaultPrevented || event.altKey) return;
    const [key, way] = [event.key.toLowerCase(), arrows[event.key]];
    if (event.ctrlKey || event.metaKey ? key === "z" : key === "u") table.undo();
    else if (event.ctrlKey || event.metaKey) return;
    else if (way) table.swipe(way);
    else if (key === "h") table.hint();
    else if (key === "b") table.read();
    else return;
    event.preventDefault();
  }

  const pictures = pictureControls(
    () => table.game && present(table.game, editingWalls),
    (error) => table.fail(error),
  );
  const privacy = el("p", { class: "muted small" }, "A picture never leaves your browser.");
  const goalCard = el(
    "section",
    { class: "card play-goal" },
    goal.element,
    el("div", { class: "stack" }, el("h2", null, "The goal"), pictures, privacy),
  );
  const keys = Object.entries({ "← ↑ ↓ →": "slide", U: "undo", H: "hint" }).map(([key, does]) =>
    el("span", null, el("kbd", null, key), ` ${does}`),
  );
  const footer = el(
    "p",
    { class: "row small muted play-footer" },
    el("span", { class: "row play-keys" }, keys, el("span", { class: "visually-hidden" }, "B reads the board.")),
    solveLink,
  );
  const side = el("div", { class: "stack play-side" }, goalCard, setup.element, footer);
  container.append(
    el("h1", { class: "visually-hidden" }, "Play"),
    el("div", { class: "board-view" }, table.element, side),
  );
  addEventListener("keydown", onKey);

  const board = params.get("board");
  if (board) {
    dealer.run(async (signal) => {
      const game = await Game.open(board, setup.goal.value, signal);
      const slid = params.get("moves")?.split(",") ?? [];
      game.slide(game.position.repeats ? slid.map(Number) : game.position.labelled(slid));
      present(game, false);
    });
  } else {
    shuffle();
  }

  return () => {
    removeEventListener("keydown", onKey);
    dealer.cancel();
    table.adviser.cancel();
  };
}
