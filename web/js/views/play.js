// Play: slide the tiles yourself.

import { keep, link, write } from "../address.js";
import { el } from "../dom.js";
import { Latest } from "../latest.js";
import { Game } from "../play/game.js";
import { createGoalCard } from "../play/goalcard.js";
import { keyLegend, playKey } from "../play/keys.js";
import { Review } from "../play/review.js";
import { Setup } from "../play/setup.js";
import { Table } from "../play/table.js";
import { counted, sentence } from "../widgets.js";

/**
 * @param {HTMLElement} container
 * @param {URLSearchParams} params
 */
export function mount(container, params) {
  /**
   * While walls are being edited, the game that was on the table.
   * @type {{game: Game | undefined} | undefined}
   */
  let editing;
  const table = new Table({ change: save, setAside });
  const dealer = new Latest(fail);
  const setup = new Setup(params, {
    change: () => (editing ? setup.element.reportValidity() && layOut() : save()),
    chosen: () => table.board.element.focus({ preventScroll: true }),
    shuffle: () => shuffle(true),
    editWalls: () => (editing ? finishWalls() : layOut(true)),
  });
  const review = new Review(revisit);
  const goalCard = createGoalCard(table);
  const solveLink = el("a", { id: "play-solve", href: link("solve", {}) }, "Show me the solution");
  const resumeLink = el("a", { id: "play-resume", hidden: true });
  table.counting = params.get("left") === "1";

  /**
   * Says why there is no new board, beside the controls that asked for one.
   * @param {unknown} error
   */
  function fail(error) {
    if (!table.game) {
      table.fail(`${sentence(error)} Press Shuffle for a new game.`);
    } else if (editing) {
      setup.follow(table.game.position);
      table.fail(error);
    } else {
      table.draw();
      setup.fail(error);
    }
  }

  /** @param {Game} game */
  function state(game) {
    return { board: game.start, goal: game.goal, moves: game.record, left: table.counting ? "1" : "", ...setup.params(game) };
  }

  function save() {
    const game = editing ? editing.game : table.game; // a reload comes back to the game, and not to its goal
    if (!game) return;
    write("play", { ...state(game), editing: editing ? "1" : "" }); // Back works only between addresses that differ
    review.follow(game);
    solveLink.href = link("solve", { board: game.position.text(), goal: game.goal, step: "0" });
  }

  /** Leaves the game on the table in the history, and a link back to it if it has been played. */
  function setAside() {
    const game = table.game;
    if (game || params.get("board")) keep(); // A link that did not open can still be mended.
    if (!game?.moves.length) return;
    const textContent = `Back to your game of ${counted(game.moves.length, "move")}`;
    Object.assign(resumeLink, { href: link("play", state(game)), textContent, hidden: false });
  }

  /**
   * Goes back to the moment before a mistake, and shows the better move.
   * @param {number[]} moves
   * @param {number[]} winning the moves of the game under review
   */
  function revisit(moves, winning) {
    if (table.game?.won || table.game?.moves.some((tile, move) => tile !== winning[move])) setAside();
    table.goTo(moves);
    table.hint();
    goToBoard();
  }

  /**
   * Shows a game, or the goal whose walls are being edited.
   * @param {Game} game
   */
  function present(game) {
    setup.showEditing(editing !== undefined);
    table.score.inert = table.tools.inert = editing !== undefined;
    table.start(game);
    goalCard.draw();
    if (!editing) return;
    table.board.control({ pick: toggleWall });
    table.say("Pick a cell to build or remove a wall, then Done. The arrow keys and Enter work too.");
  }

  /** @param {boolean} asked whether the player asked, and so goes on to the board */
  function shuffle(asked) {
    table.say("Shuffling…", "muted");
    dealer.run(async (signal) => {
      const game = await setup.deal(signal);
      if (!editing) setAside();
      editing = undefined;
      setup.follow(game.position);
      present(game);
      table.read();
      if (asked) goToBoard();
    });
  }

  /** @param {boolean} [starting] */
  function layOut(starting) {
    dealer.run(async (signal) => {
      const layout = await setup.layOut(signal);
      if (!editing) setAside();
      editing ??= { game: table.game };
      setup.follow(layout.position);
      present(layout);
      if (starting) goToBoard();
    });
  }

  function goToBoard() {
    table.board.element.focus({ preventScroll: true });
    table.score.scrollIntoView({ block: "nearest" });
  }

  /** @param {number} place */
  function toggleWall(place) {
    const others = setup.walls.filter((wall) => wall !== place);
    setup.walls = others.length < setup.walls.length ? others : [...others, place];
    layOut();
  }

  /** Goes on with the game if its goal and walls are as they were, and otherwise deals. */
  function finishWalls() {
    const game = editing?.game;
    const same = game && game.position.finished().text() === table.game?.start;
    if (!same || String(setup.walls) !== String(game.position.walls)) return shuffle(true);
    dealer.cancel();
    editing = undefined;
    resumeLink.hidden ||= game.moves.length > 0;
    present(game);
    goToBoard();
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (!editing) playKey(table, event);
  }

  const footer = el("p", { class: "row small muted play-footer" }, keyLegend(), solveLink);
  const side = el("div", { class: "stack play-side" }, goalCard.element, setup.element, footer);
  table.element.append(el("p", { class: "play-resume" }, resumeLink), review.element);
  container.append(
    el("h1", { class: "visually-hidden" }, "Play"),
    el("div", { class: "board-view" }, table.element, side),
  );
  addEventListener("keydown", onKey);

  const board = params.get("board");
  if (board) {
    dealer.run(async (signal) => {
      const game = await Game.open(board, params.get("goal") || "last", signal);
      const damage = game.replay(params.get("moves") ?? "");
      setup.follow(game.position);
      present(game);
      if (!damage) return;
      if (game.won) table.adviser.cancel(); // Its verdict would replace the warning.
      write("play", params); // The link stays as it came until the next move, so that it can be mended.
      table.say(`This link is damaged: ${damage}, so the game stops before it.`, "notice warning");
    });
  } else {
    shuffle(false);
  }

  return () => {
    removeEventListener("keydown", onKey);
    dealer.cancel();
    table.adviser.cancel();
    review.clear();
    table.game = undefined;
  };
}
