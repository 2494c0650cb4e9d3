// Play: slide the tiles yourself.

import { keep, link, write } from "../address.js";
import { arrows, Board } from "../board/board.js";
import { el } from "../dom.js";
import { Latest } from "../latest.js";
import { Game } from "../play/game.js";
import { pictureControls } from "../play/picture.js";
import { Review } from "../play/review.js";
import { Setup } from "../play/setup.js";
import { Table } from "../play/table.js";
import { counted, sentence } from "../widgets.js";

const privacy = "A picture never leaves your browser.";
const aboutPatterns = "This goal is a pattern: equal tiles can change places, and ? takes any. It shows no picture.";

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
  const dealer = new Latest((error) => {
    if (!table.game) return table.fail(`${sentence(error)} Press Shuffle for a new game.`);
    if (editing) setup.follow(table.game.position);
    if (editing) return table.fail(error);
    table.draw();
    setup.fail(error);
  });
  const setup = new Setup(params, {
    change: () => (editing ? setup.element.reportValidity() && layOut() : save()),
    chosen: () => table.board.element.focus({ preventScroll: true }),
    shuffle: () => shuffle(true),
    editWalls: () => (editing ? finishWalls() : layOut(true)),
  });
  const review = new Review(revisit);
  const goal = new Board("play-goal-preview", "Goal");
  goal.element.classList.add("miniature");
  const solveLink = el("a", { id: "play-solve", href: link("solve", {}) }, "Show me the solution");
  const resumeLink = el("a", { id: "play-resume", hidden: true });
  const pictureNote = el("p", { id: "play-picture-note", class: "muted small" }, privacy);
  table.counting = params.get("left") === "1";

  /** @param {Game} game */
  function state(game) {
    return { board: game.start, goal: game.goal, moves: game.record, left: table.counting ? "1" : "", ...setup.params };
  }

  function save() {
    const game = table.game;
    if (!game) return;
    write("play", state(game));
    review.follow(game);
    solveLink.href = link("solve", { board: game.position.text(), goal: game.goal, step: "0" });
  }

  /** Leaves the game on the table in the history, and a link back to it if it has been played. */
  function setAside() {
    const game = table.game;
    if (!game) return;
    keep();
    if (game.moves.length === 0) return;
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

  function showPicture() {
    if (!table.game) return;
    table.board.show(table.game.position, table.picture);
    goal.show(table.game.position.finished(), table.picture);
    pictureNote.textContent = table.game.isPattern ? aboutPatterns : privacy;
  }

  /**
   * Shows a game, or the goal whose walls are being edited.
   * @param {Game} game
   */
  function present(game) {
    setup.showEditing(editing !== undefined);
    table.score.inert = table.tools.inert = editing !== undefined;
    table.start(game);
    showPicture();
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
    const typing = event.target instanceof Element && event.target.matches("input, select, textarea");
    if (typing || editing || event.defaultPrevented || event.altKey) return;
    const [key, way] = [event.key.toLowerCase(), arrows[event.key]];
    const command = event.ctrlKey || event.metaKey;
    if (command ? key === "y" || (key === "z" && event.shiftKey) : key === "r") table.redo();
    else if (key === (command ? "z" : "u")) table.undo();
    else if (command) return;
    else if (way) table.swipe(way);
    else if (key === "h") table.hint();
    else if (key === "b") table.read();
    else return;
    event.preventDefault();
  }

  const pictures = pictureControls(showPicture, (error) => table.fail(error));
  const goalCard = el(
    "section",
    { class: "card play-goal" },
    goal.element,
    el("div", { class: "stack" }, el("h2", null, "The goal"), pictures, pictureNote),
  );
  const keys = Object.entries({ "← ↑ ↓ →": "slide", U: "undo", R: "redo", H: "hint" }).map(([key, does]) =>
    el("span", null, el("kbd", null, key), ` ${does}`),
  );
  const footer = el(
    "p",
    { class: "row small muted play-footer" },
    el("span", { class: "row play-keys" }, keys, el("span", { class: "visually-hidden" }, "B reads the board.")),
    solveLink,
  );
  const side = el("div", { class: "stack play-side" }, goalCard, setup.element, footer);
  table.element.append(el("p", { class: "play-resume" }, resumeLink), review.element);
  container.append(
    el("h1", { class: "visually-hidden" }, "Play"),
    el("div", { class: "board-view" }, table.element, side),
  );
  addEventListener("keydown", onKey);

  const board = params.get("board");
  if (board) {
    dealer.run(async (signal) => {
      const game = await Game.open(board, setup.goal.value, signal);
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
    table.game = undefined;
  };
}
