// The form that describes a new game, and the requests that make one. Only Shuffle deals.

import { post } from "../api.js";
import { announce, el } from "../dom.js";
import { GoalPicker } from "../goal.js";
import { button, enable, field, icon, menu, sentence } from "../widgets.js";
import { Game } from "./game.js";

const levels = { easy: "Easy", medium: "Medium", hard: "Hard", exact: "Exact distance…" };

/**
 * @param {string} id
 * @param {number} value
 * @param {number} max
 */
const number = (id, value, max) => el("input", { id, type: "number", required: true, min: 1, max, value });

const ownGoalHelp =
  "Your goal sets the size and the walls. Write / between rows, 0 for the blank, = for a wall and ? for any tile. " +
  "Letters and repeats work too.";

export class Setup {
  /**
   * The places of the walls drawn for each size, in reading order. An own goal has its own, and leaves these alone.
   * @type {Map<string, number[]>}
   */
  #walls = new Map();
  /** The goal on the table, from which an own goal starts. */
  #lastGoal = "";
  #note = el("p", { id: "play-note" });
  #help = el("p", { id: "play-goal-help", class: "muted small" }, ownGoalHelp);
  width = number("play-width", 4, 128);
  height = number("play-height", 4, 128);

  /**
   * @param {URLSearchParams} params
   * @param {{change: () => void, chosen: () => void, shuffle: () => void, editWalls: () => void}} on
   *   `chosen` follows a choice from a menu that was not made with the keyboard
   */
  constructor(params, on) {
    this.level = menu("play-level", levels, params.get("level") ?? "medium");
    this.distance = number("play-distance", Number(params.get("distance")) || 20, 10000);
    this.distanceField = field("Moves from the goal", this.distance);
    this.goal = new GoalPicker("play-goal", () => {});
    this.goal.value = params.get("own") || params.get("goal") || "last";
    this.goal.text.setAttribute("aria-describedby", this.#help.id);
    this.wallsButton = button("play-walls", () => this.element.reportValidity() && on.editWalls(), "Edit walls");

    const shuffle = el("button", { id: "play-shuffle", class: "primary" }, icon("shuffle"), "Shuffle");
    this.element = el(
      "form",
      { class: "card stack", "aria-label": "New game" },
      el("h2", null, "New game"),
      el("div", { class: "fields" }, field("Columns", this.width), field("Rows", this.height)),
      el("div", { class: "fields" }, field("Difficulty", this.level), this.goal.menuField),
      this.distanceField,
      this.goal.textField,
      this.#help,
      el("div", { class: "fields" }, shuffle, this.wallsButton),
      this.#note,
    );
    this.#showFields();

    // Someone who goes through a menu by key needs the focus to stay there.
    let byKey = false;
    for (const type of ["keydown", "keyup", "pointerdown"]) {
      this.element.addEventListener(type, () => {
        byKey = type !== "pointerdown";
      });
    }
    this.element.addEventListener("change", ({ target }) => {
      if (target === this.goal.menu && this.#own) this.goal.text.value ||= this.#lastGoal;
      this.#showFields();
      this.#say(`Shuffle deals this game. ${this.#aboutWalls()}`, "muted small");
      on.change();
      if (target instanceof HTMLSelectElement && !byKey) on.chosen();
    });
    this.element.addEventListener("submit", (event) => {
      event.preventDefault();
      on.shuffle();
    });
  }

  get #own() {
    return this.goal.menu.value === "custom";
  }

  get #size() {
    return `${this.width.value}x${this.height.value}`;
  }

  get walls() {
    return this.#walls.get(this.#size) ?? [];
  }

  set walls(places) {
    this.#walls.set(this.#size, places);
  }

  /**
   * Returns the choices that a game does not show, for the address.
   * @param {Game} game
   */
  params(game) {
    const own = this.#own && this.goal.value !== game.goal ? this.goal.value : "";
    return { level: this.level.value, distance: this.distance.disabled ? "" : this.distance.value, own };
  }

  /** @param {boolean} editing whether walls are being edited, which needs a named goal */
  showEditing(editing) {
    this.wallsButton.textContent = editing ? "Done" : "Edit walls";
    for (const option of this.goal.menu.options) option.disabled = editing && option.value === "custom";
  }

  #showFields() {
    this.distanceField.hidden = this.distance.disabled = this.level.value !== "exact";
    this.width.disabled = this.height.disabled = this.goal.text.required = this.#own;
    this.#help.hidden = !this.#own;
    enable(this.wallsButton, !this.#own);
  }

  /** Says where the walls are that the next game will not have. */
  #aboutWalls() {
    const unused = [...this.#walls].filter(([size, walls]) => walls.length > 0 && (this.#own || size !== this.#size));
    if (unused.length === 0) return "";
    return `The walls that you drew are kept for ${this.#own ? "the other goals" : unused.map(([size]) => size).join(" and ")}.`;
  }

  /**
   * @param {string} text
   * @param {string} className
   */
  #say(text, className) {
    Object.assign(this.#note, { textContent: text, className });
  }

  /** @param {unknown} error why no game could be dealt */
  fail(error) {
    this.#say(sentence(error), "notice error");
    announce(sentence(error));
    this.#note.scrollIntoView({ block: "nearest" });
  }

  /**
   * Makes the form describe a board, but leaves alone a field that the player is typing in.
   * @param {import("../board/position.js").Position} position
   */
  follow(position) {
    this.#say("", "");
    this.#lastGoal = position.finished().text();
    if (this.#own && this.#walls.size > 0) return;
    if (document.activeElement !== this.width) this.width.valueAsNumber = position.width;
    if (document.activeElement !== this.height) this.height.valueAsNumber = position.height;
    this.#walls.set(`${position.width}x${position.height}`, this.#own ? [] : position.walls);
  }

  /**
   * Returns a game that is at its goal, to edit the walls of.
   * @param {AbortSignal} signal
   */
  async layOut(signal) {
    const shape = this.#shape();
    const { goal } = await post("/api/generate", { ...shape, count: 0 }, signal);
    return Game.open(goal, shape.goal, signal);
  }

  /**
   * Returns a shuffled game.
   * @param {AbortSignal} signal
   */
  async deal(signal) {
    const [shape, level] = [this.#shape(), this.level.value];
    /** @param {object} difficulty */
    const generate = async (difficulty) => {
      const reply = await post("/api/generate", { ...shape, ...difficulty, count: 1 }, signal);
      if (!reply.boards?.length) throw new Error(reply.reason ?? "No such board was found. Try another difficulty.");
      return Game.open(reply.boards[0].board, shape.goal, signal);
    };
    if (level === "hard") return generate({});
    if (level === "exact") return generate({ distance: this.distance.valueAsNumber });
    // An own goal may be in any form, so its size is learnt from a board made for it.
    const cells = this.#own
      ? (await generate({})).position.cells.length
      : this.width.valueAsNumber * this.height.valueAsNumber;
    return generate({ walk: level === "easy" ? Math.ceil(cells / 2) + 2 : Math.ceil(cells * Math.sqrt(cells) * 0.4) + 5 });
  }

  #shape() {
    const goal = this.goal.value;
    if (!goal) throw new Error("Write your goal, or choose another.");
    return this.#own ? { goal } : { goal, size: this.#size, walls: this.walls };
  }
}
