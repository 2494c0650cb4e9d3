// Plays a solution on a board, with a scrubber.

import { announce, el, fill } from "../dom.js";
import { button, counted, enable, icon, menu } from "../widgets.js";
import { MoveList } from "./moves.js";

const speeds = { 1: "1×", 2: "2×", 4: "4×", 16: "16×" };

/** At 1× a solution plays at this many moves a second, or faster if it would outlast `longest` seconds. */
const pace = 3.5;
const longest = 60;

export class Player {
  /** How many tiles have slid. */
  step = 0;
  /** @type {import("./route.js").Route | undefined} */
  #route;
  /** @type {import("./moves.js").Span[]} */
  #stages = [];
  #frame = 0;
  #board;
  #onRest;
  #scrubber = el("input", { id: "solve-scrubber", type: "range", "aria-label": "Step of the solution" });
  #counter = el("span", { id: "solve-step", class: "muted small" });
  #aim = el("p", { id: "solve-aim", class: "muted small" });
  #next = el("p", { id: "solve-next" });
  #list = new MoveList((made) => this.go(made));
  #speed = menu("solve-speed", speeds);
  #toggle = button("solve-play", () => (this.#frame ? this.go(this.#made) : this.#play()));
  #earlier = [this.#jump("first", "To the start", () => 0), this.#jump("back", "Step back", () => this.#made - 1)];
  #later = [
    this.#jump("forward", "Step forward", () => this.#made + 1),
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
      this.#aim,
      this.#next,
      el("div", { class: "row" }, this.#scrubber, this.#counter),
      el("div", { class: "row" }, this.#earlier, this.#toggle, this.#later, this.#speed),
      this.#list.element,
    );
  }

  get #made() {
    return this.#route?.made ?? 0;
  }

  /**
   * @param {import("./route.js").Route} route
   * @param {number} step how many tiles have slid
   * @param {import("./report.js").Stage[]} [stages]
   */
  load(route, step, stages = []) {
    this.pause();
    this.#route = route;
    let slid = 0;
    this.#stages = stages.map(({ aim, tiles = [] }, index) => {
      const from = route.movesFor(slid);
      slid += tiles.length;
      const to = route.movesFor(slid);
      return { title: `Stage ${index + 1} of ${stages.length}: ${aim}, in ${counted(to - from, "move")}`, from, to };
    });
    this.#aim.hidden = stages.length === 0;
    this.#list.clear();
    this.#scrubber.max = String(route.length);
    this.#counter.style.minWidth = `${2 * route.length.toLocaleString("en").length + 2}ch`;
    this.element.hidden = route.length === 0;
    this.#board.control({ direction: (way) => this.go(this.#made + (way === "right" || way === "down" ? 1 : -1)) });
    this.#seek(route.movesFor(step));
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
   * Stops after some moves.
   * @param {number} made
   */
  go(made) {
    this.pause();
    this.#seek(made);
    announce(this.#scrubber.ariaValueText ?? "");
    this.#onRest();
  }

  #play() {
    const length = this.#route?.length ?? 0;
    if (this.#made === length) this.#seek(0);
    fill(this.#toggle, icon("pause"), "Pause");
    let due = this.#made + 0.7;
    let before = performance.now();
    const tick = () => {
      const now = performance.now();
      const rate = Math.max(pace, length / longest) * Number(this.#speed.value);
      due += (Math.min(now - before, 100) / 1000) * rate;
      before = now;
      if (due >= length) return this.go(due);
      if (due >= this.#made + 1) this.#seek(due);
      this.#frame = requestAnimationFrame(tick);
    };
    this.#frame = requestAnimationFrame(tick);
  }

  /** @param {number} wanted */
  #seek(wanted) {
    const route = this.#route;
    if (!route) return;
    route.seek(wanted);
    const { made, length, next, position } = route;
    const ended = made === length;
    this.step = route.slid;
    this.#board.show(position);
    if (next) this.#board.mark(next.tiles, next.direction);
    this.#board.element.classList.toggle("won", ended && position.solved);
    const end = position.solved ? "Solved" : "The moves end here";
    const aim = this.#stages.find(({ to }) => made < to) ?? this.#stages.at(-1);
    this.#aim.textContent = aim?.title ?? "";
    this.#next.textContent = ended ? end : `Slide ${route.words}`;
    this.#list.follow(route, this.#stages);
    this.#scrubber.valueAsNumber = made;
    const begun = aim?.from === made ? `${aim.title}. ` : "";
    this.#scrubber.ariaValueText = `Step ${made} of ${length}. ${begun}${this.#next.textContent}.`;
    this.#counter.textContent = `${made.toLocaleString("en")} / ${length.toLocaleString("en")}`;
    for (const control of this.#earlier) enable(control, made > 0);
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
