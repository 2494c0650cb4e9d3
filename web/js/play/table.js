// The game in hand: the board, its counters, and undo, redo and hints.

import { Board } from "../board/board.js";
import { opposite } from "../board/position.js";
import { describeBoard, describePlace } from "../board/speech.js";
import { announce, el } from "../dom.js";
import { Latest } from "../latest.js";
import { button, counted, enable, icon, sentence } from "../widgets.js";
import { picture } from "./picture.js";
import { figure, verdict } from "./words.js";

export class Table {
  /** @type {import("./game.js").Game | undefined} */
  game;
  board = new Board("play-board", "Puzzle. The arrow keys slide a tile.");
  adviser = new Latest((error) => this.fail(error));
  counting = false;
  #on;
  #moves = el("span", { id: "play-moves" }, 0);
  #left = el("span", { id: "play-left", "aria-live": "polite" });
  #best = el("span", { id: "play-shortest" });
  #movesName = el("dt");
  #otherName = el("dt");
  #message = el("p", { id: "play-message" });
  #count = button("play-count", () => this.toggleCount(), "Show");
  #undo = button("play-undo", () => this.undo(), icon("undo"), "Undo");
  #redo = button("play-redo", () => this.redo(), icon("undo"), "Redo");
  #hint = button("play-hint", () => this.hint(), icon("hint"), "Hint");
  #restart = button("play-restart", () => this.restart(), icon("restart"), "Restart");

  /** @param {{change: () => void, setAside: () => void}} on `setAside` comes before the moves are dropped */
  constructor(on) {
    this.#on = on;
    this.score = el(
      "dl",
      { class: "stats play-score" },
      el("div", null, this.#movesName, el("dd", null, this.#moves)),
      el("div", null, this.#otherName, el("dd", null, this.#count, this.#left, this.#best)),
    );
    this.#drawScore(false);
    this.tools = el("div", { class: "row play-tools" }, this.#undo, this.#redo, this.#hint, this.#restart);
    this.score.inert = this.tools.inert = true;
    this.element = el(
      "section",
      { class: "stack board-stage" },
      this.score,
      this.board.element,
      this.tools,
      this.#message,
    );
  }

  /** @param {import("./game.js").Game} game */
  start(game) {
    this.game = game;
    this.board.control({ pick: (place) => this.push(place), direction: (way, from) => this.swipe(way, from) });
    this.draw();
  }

  /** Shows the game as it now stands. */
  draw() {
    this.adviser.cancel();
    if (!this.game) return;
    const game = this.game;
    const { position, moves, won } = game;
    this.board.show(position, this.picture);
    this.board.element.classList.toggle("won", won);
    this.#moves.textContent = moves.length.toLocaleString("en");
    enable(this.#undo, moves.length > 0);
    enable(this.#redo, game.undone.length > 0);
    enable(this.#restart, moves.length > 0);
    enable(this.#hint, !position.solved);
    this.#drawScore(won);
    if (won) {
      this.#celebrate(game);
    } else {
      this.#write("Click or swipe a tile, or use the arrow keys.", "muted");
      if (this.counting) this.#countLeft(game);
    }
    this.#on.change();
  }

  /** The picture to draw. A pattern gets none, since meeting it would not put the picture together. */
  get picture() {
    return this.game?.isPattern ? undefined : picture();
  }

  /** @param {boolean} won */
  #drawScore(won) {
    this.score.classList.toggle("won", won);
    this.#movesName.textContent = won ? "Solved in" : "Moves";
    this.#otherName.textContent = won ? "Shortest" : "Moves left";
    this.#count.textContent = this.counting ? "Hide" : "Show";
    this.#count.ariaLabel = `${this.#count.textContent} the moves left`;
    this.#count.hidden = won;
    this.#left.hidden = won || !this.counting;
    this.#best.hidden = !won;
  }

  /** @param {import("./game.js").Game} game */
  #celebrate(game) {
    const played = game.moves.length;
    const solved = `Solved in ${counted(played, "move")}.`;
    this.say(solved, "success");
    this.#best.textContent = "…";
    this.adviser.run(async (signal) => {
      const { tiles, optimal } = await game.findBest(signal);
      this.#best.textContent = figure(Math.min(tiles.length, played), optimal);
      this.say(`${solved} ${verdict(played, tiles.length, optimal)}`, "success");
    });
  }

  /** @param {import("./game.js").Game} game */
  #countLeft(game) {
    this.#left.ariaBusy = "true";
    this.adviser.run(async (signal) => this.#showLeft(await game.findPlan(signal)));
  }

  /** @param {import("./game.js").Plan} plan */
  #showLeft({ tiles, optimal }) {
    this.#left.textContent = figure(tiles.length, optimal || tiles.length === 0);
    this.#left.ariaBusy = "false";
  }

  toggleCount() {
    this.counting = !this.counting;
    this.draw();
  }

  /** @param {number} place */
  push(place) {
    if (!this.game || this.game.won) return;
    const { position } = this.game;
    const [tiles, way] = [position.pushed(place), position.towardBlank(place)];
    if (tiles.length === 0) return;
    this.game.slide(tiles);
    announce(`${tiles.map((tile) => position.label(tile)).join(", ")} ${way}. The ${describePlace(position, place)}`);
    this.draw();
  }

  /**
   * Pushes from a place if that goes the way asked, and otherwise slides the one tile that can.
   * @param {import("../board/position.js").Direction} way
   * @param {number} [from]
   */
  swipe(way, from) {
    const position = this.game?.position;
    if (!position || this.game?.won) return;
    const aimed = from !== undefined && position.towardBlank(from) === way;
    const place = aimed ? from : position.beside(position.places[0], opposite[way]);
    if (place !== undefined && position.cells[place]) this.push(place);
    else announce(`No tile can go ${way}.`);
  }

  undo() {
    const tile = this.game?.undo();
    if (!tile) return;
    announce(`Took back ${this.game?.position.label(tile)}.`);
    this.draw();
  }

  redo() {
    const tile = this.game?.redo();
    if (!tile) return;
    announce(`Slid ${this.game?.position.label(tile)} again.`);
    this.draw();
  }

  restart() {
    this.#on.setAside();
    this.goTo([]);
  }

  /** @param {number[]} moves from the start */
  goTo(moves) {
    this.game?.restart();
    this.game?.slide(moves);
    this.draw();
    this.read();
  }

  /** Reads the board aloud. */
  read() {
    if (this.game) announce(describeBoard(this.game.position));
  }

  hint() {
    const game = this.game;
    if (!game || game.position.solved) return;
    this.#write("Thinking…", "muted");
    this.adviser.run(async (signal) => {
      const plan = await game.findPlan(signal);
      const [tile] = plan.tiles;
      const way = game.position.towardBlank(game.position.places[tile]);
      this.board.mark([tile], way);
      this.#showLeft(plan);
      const left = `${plan.optimal ? "" : "At most "}${counted(plan.tiles.length, "move")} left`;
      this.say(`Slide ${game.position.label(tile)} ${way}. ${left}.`);
    });
  }

  /**
   * Shows a message under the board, and has it read aloud.
   * @param {string} text
   * @param {string} kind
   */
  say(text, kind = "") {
    this.#write(text, kind);
    announce(text);
  }

  /** @param {unknown} error */
  fail(error) {
    this.say(sentence(error), "notice error");
  }

  /**
   * @param {string} text
   * @param {string} className
   */
  #write(text, className) {
    Object.assign(this.#message, { textContent: text, className });
  }
}
