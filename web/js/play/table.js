// The game in hand: the board, its counters, and undo and hints.

import { Board } from "../board/board.js";
import { opposite } from "../board/position.js";
import { describeBoard, describePlace } from "../board/speech.js";
import { announce, el } from "../dom.js";
import { Latest } from "../latest.js";
import { button, counted, enable, icon, sentence, stat } from "../widgets.js";
import { picture } from "./picture.js";

export class Table {
  /** @type {import("./game.js").Game | undefined} */
  game;
  board = new Board("play-board", "Puzzle. The arrow keys slide a tile.");
  adviser = new Latest((error) => this.fail(error));
  counting = false;
  #onChange;
  #moves = el("span", { id: "play-moves" }, 0);
  #left = el("span", { id: "play-left", "aria-live": "polite" });
  #message = el("p", { id: "play-message" });
  #count = button("play-count", () => this.toggleCount(), "Show");
  #undo = button("play-undo", () => this.undo(), icon("undo"), "Undo");
  #hint = button("play-hint", () => this.hint(), icon("hint"), "Hint");
  #restart = button("play-restart", () => this.restart(), icon("restart"), "Restart");

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
    this.#count.ariaLabel = "Show the moves left";
    const left = el("span", { class: "row" }, this.#left, this.#count);
    this.score = el("dl", { class: "stats play-score" }, stat("Moves", this.#moves), stat("Moves left", left));
    this.tools = el("div", { class: "row" }, this.#undo, this.#hint, this.#restart);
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
    const { position, moves } = this.game;
    const solved = position.solved;
    const won = solved && moves.length > 0;
    this.board.show(position, picture());
    this.board.element.classList.toggle("won", won);
    this.#moves.textContent = moves.length.toLocaleString("en");
    enable(this.#undo, moves.length > 0);
    enable(this.#restart, moves.length > 0);
    enable(this.#hint, !solved);
    if (won) this.say(`Solved in ${counted(moves.length, "move")}. Well done!`, "success");
    else this.#write("Click or swipe a tile, or use the arrow keys.", "muted");
    this.#drawCount();
    this.#onChange();
  }

  #drawCount() {
    this.#count.textContent = this.counting ? "Hide" : "Show";
    this.#count.ariaLabel = `${this.#count.textContent} the moves left`;
    this.#left.hidden = !this.counting;
    const game = this.game;
    if (!game || !this.counting) return;
    this.#left.ariaBusy = "true";
    this.adviser.run(async (signal) => this.#showLeft(await game.findPlan(signal)));
  }

  /** @param {import("./game.js").Plan} plan */
  #showLeft({ tiles, optimal }) {
    this.#left.textContent = `${optimal || tiles.length === 0 ? "" : "≤ "}${tiles.length.toLocaleString("en")}`;
    this.#left.ariaBusy = "false";
  }

  toggleCount() {
    this.counting = !this.counting;
    this.draw();
  }

  /** @param {number} place */
  push(place) {
    if (!this.game) return;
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
    if (!position) return;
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

  restart() {
    while (this.game?.moves.length) this.game.undo();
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
    this.#message.scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {string} text
   * @param {string} className
   */
  #write(text, className) {
    Object.assign(this.#message, { textContent: text, className });
  }
}
