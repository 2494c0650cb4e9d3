// Plays a solution on a board, with a scrubber.

import { announce, el, fill } from "../dom.js";
import { button, enable, icon, menu } from "../widgets.js";

const speeds = { 1: "1×", 2: "2×", 4: "4×", 16: "16×" };

/** At 1× a solution plays at this many tiles a second, or faster if it would outlast `longest` seconds. */
const pace = 3.5;
const longest = 60;

export class Player {
  /** How many tiles have slid. */
  step = 0;
  /** @type {number[]} */
  #tiles = [];
  /** @type {import("../board/position.js").Position | undefined} */
  #position;
  #frame = 0;
  #board;
  #onRest;
  #scrubber = el("input", { id: "solve-scrubber", type: "range", "aria-label": "Step of the solution" });
  #counter = el("span", { id: "solve-step", class: "muted small" });
  #speed = menu("solve-speed", speeds);
  #toggle = button("solve-play", () => (this.#frame ? this.go(this.step) : this.#play()));
  #earlier = [this.#jump("first", "To the start", () => 0), this.#jump("back", "Step back", () => this.step - 1)];
  #later = [
    this.#jump("forward", "Step forward", () => this.step + 1),
    this.#jump("last", "To the end", () => Infinity),
  ];

  /**
   * @param {import("../board/board.js").Board} board
   * @param {() => void} onRest called when the user leaves it at a step
   */
  constructor(board, onRest) {
    this.#board = board;
    this.#onRest = onRest;
    this.#toggle.className = "primary";
    this.#speed.ariaLabel = "Speed";
    this.#scrubber.addEventListener("input", () => {
      this.pause();
      this.#seek(this.#scrubber.valueAsNumber);
    });
    this.#scrubber.addEventListener("change", onRest);
    this.element = el(
      "div",
      { class: "solve-player", role: "group", "aria-label": "Solution player", hidden: true },
      el("div", { class: "row" }, this.#scrubber, this.#counter),
      el("div", { class: "row" }, this.#earlier, this.#toggle, this.#later, this.#speed),
    );
  }

  /**
   * @param {import("../board/position.js").Position} position the start, which the player moves
   * @param {number[]} tiles those to slide
   * @param {number} step
   */
  load(position, tiles, step) {
    this.pause();
    [this.#position, this.#tiles, this.step] = [position, tiles, 0];
    this.#scrubber.max = String(tiles.length);
    this.element.hidden = tiles.length === 0;
    this.#board.control({ direction: (way) => this.go(this.step + (way === "right" || way === "down" ? 1 : -1)) });
    this.#seek(step);
  }

  close() {
    this.pause();
    this.element.hidden = true;
    this.#board.element.classList.remove("won");
  }

  pause() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    fill(this.#toggle, icon("play"), "Play");
  }

  /**
   * Stops at a step.
   * @param {number} step
   */
  go(step) {
    this.pause();
    this.#seek(step);
    announce(this.#scrubber.ariaValueText ?? "");
    this.#onRest();
  }

  #play() {
    if (this.step === this.#tiles.length) this.#seek(0);
    fill(this.#toggle, icon("pause"), "Pause");
    let due = this.step + 0.7;
    let before = performance.now();
    const tick = () => {
      const now = performance.now();
      const rate = Math.max(pace, this.#tiles.length / longest) * Number(this.#speed.value);
      due += (Math.min(now - before, 100) / 1000) * rate;
      before = now;
      if (due >= this.#tiles.length) return this.go(due);
      if (due >= this.step + 1) this.#seek(due);
      this.#frame = requestAnimationFrame(tick);
    };
    this.#frame = requestAnimationFrame(tick);
  }

  /** @param {number} wanted */
  #seek(wanted) {
    const [position, tiles] = [this.#position, this.#tiles];
    if (!position) return;
    const step = Math.max(0, Math.min(Math.floor(wanted), tiles.length));
    while (this.step < step) position.swap(tiles[this.step++], 0);
    while (this.step > step) position.swap(tiles[--this.step], 0);
    this.#board.show(position);
    const ended = step === tiles.length;
    this.#board.element.classList.toggle("won", ended);
    const tile = tiles[step];
    const next = ended ? "the goal" : `next, ${position.label(tile)} ${position.towardBlank(position.places[tile])}`;
    this.#scrubber.valueAsNumber = step;
    this.#scrubber.ariaValueText = `Step ${step} of ${tiles.length}: ${next}`;
    this.#counter.textContent = `${step.toLocaleString("en")} / ${tiles.length.toLocaleString("en")}`;
    for (const control of this.#earlier) enable(control, step > 0);
    for (const control of this.#later) enable(control, !ended);
  }

  /**
   * @param {"first" | "back" | "forward" | "last"} name
   * @param {string} label
   * @param {() => number} target
   */
  #jump(name, label, target) {
    const control = button(`solve-${name}`, () => this.go(target()), icon(name));
    return Object.assign(control, { ariaLabel: label, title: label });
  }
}
