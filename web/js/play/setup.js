// The form that describes a new game, and the requests that make one.

import { post } from "../api.js";
import { el } from "../dom.js";
import { GoalPicker } from "../goal.js";
import { button, field, icon, menu } from "../widgets.js";
import { Game } from "./game.js";

const levels = { easy: "Easy", medium: "Medium", hard: "Hard", exact: "Exact distance…" };

/**
 * @param {string} id
 * @param {number} value
 * @param {number} max
 */
const number = (id, value, max) => el("input", { id, type: "number", required: true, min: 1, max, value });

export class Setup {
  /**
   * The places of the walls, in reading order.
   * @type {number[]}
   */
  walls = [];
  width = number("play-width", 4, 128);
  height = number("play-height", 4, 128);

  /**
   * @param {URLSearchParams} params
   * @param {{change: () => void, shuffle: () => void, editWalls: () => void}} on
   */
  constructor(params, on) {
    const change = () => this.element.reportValidity() && on.change();
    this.level = menu("play-level", levels, params.get("level") ?? "medium");
    this.distance = number("play-distance", Number(params.get("distance")) || 20, 10000);
    this.goal = new GoalPicker("play-goal", change);
    this.goal.value = params.get("goal") || "last";
    this.wallsButton = button("play-walls", on.editWalls, "Edit walls");

    const distanceField = field("Moves from the goal", this.distance);
    const showDistance = () => {
      distanceField.hidden = this.distance.disabled = this.level.value !== "exact";
    };
    showDistance();
    this.level.addEventListener("change", showDistance);
    for (const side of [this.width, this.height]) {
      side.addEventListener("change", () => {
        this.walls = [];
        if (this.goal.menu.value === "custom") this.goal.value = "last";
      });
    }
    for (const control of [this.width, this.height, this.level, this.distance]) {
      control.addEventListener("change", change);
    }

    const shuffle = el("button", { id: "play-shuffle", class: "primary" }, icon("shuffle"), "Shuffle");
    this.element = el(
      "form",
      { class: "card stack", "aria-label": "New game" },
      el("h2", null, "New game"),
      el("div", { class: "fields" }, field("Columns", this.width), field("Rows", this.height)),
      el("div", { class: "fields" }, field("Difficulty", this.level), this.goal.menuField),
      distanceField,
      this.goal.textField,
      el("div", { class: "fields" }, shuffle, this.wallsButton),
    );
    this.element.addEventListener("submit", (event) => {
      event.preventDefault();
      on.shuffle();
    });
  }

  /** The choices that a board does not show, for the address. */
  get params() {
    return { level: this.level.value, distance: this.distance.disabled ? "" : this.distance.value };
  }

  /**
   * Makes the form describe a board, but leaves alone a field that the player is typing in.
   * @param {import("../board/position.js").Position} position
   */
  follow(position) {
    if (document.activeElement !== this.width) this.width.valueAsNumber = position.width;
    if (document.activeElement !== this.height) this.height.valueAsNumber = position.height;
    this.walls = position.walls;
  }

  /**
   * Returns a game that is at its goal, with these walls.
   * @param {number[]} walls
   * @param {AbortSignal} signal
   */
  async layOut(walls, signal) {
    if (this.goal.menu.value === "custom") this.goal.value = "last";
    const { goal } = await post("/api/generate", { ...this.#shape(walls), count: 0 }, signal);
    return Game.open(goal, this.goal.value, signal);
  }

  /**
   * Returns a shuffled game.
   * @param {AbortSignal} signal
   */
  async deal(signal) {
    const cells = this.width.valueAsNumber * this.height.valueAsNumber;
    const difficulty = {
      easy: { walk: Math.ceil(cells / 2) + 2 },
      medium: { walk: Math.ceil(cells * Math.sqrt(cells) * 0.4) + 5 },
      exact: { distance: this.distance.valueAsNumber },
    }[this.level.value];
    const reply = await post("/api/generate", { ...this.#shape(this.walls), ...difficulty, count: 1 }, signal);
    if (!reply.boards?.length) throw new Error(reply.reason ?? "No such board was found. Try another difficulty.");
    return Game.open(reply.boards[0].board, this.goal.value || "last", signal);
  }

  /** @param {number[]} walls */
  #shape(walls) {
    const goal = this.goal.value;
    if (goal && this.goal.menu.value === "custom") return { goal };
    return { goal: goal || "last", size: `${this.width.value}x${this.height.value}`, walls };
  }
}
