// The board that the views share: it draws a position, and reports clicks, swipes and keys.

import { announce, el, fill } from "../dom.js";
import { canvasPainter } from "./canvas.js";
import { setVariables } from "./look.js";
import { describeBoard, describePlace } from "./speech.js";
import { tilePainter } from "./tiles.js";

/** @typedef {import("./position.js").Position} Position */
/** @typedef {import("./position.js").Direction} Direction */

/**
 * What a board does with input. Without `direction`, the arrow keys move a cursor and Enter picks.
 * @typedef {object} Controls
 * @property {(place: number) => void} [pick] a click or a tap
 * @property {(direction: Direction, from?: number) => void} [direction] an arrow key, or a swipe from a place
 * @property {(from: number, to: number) => void} [drag] a drag between two places
 */

/** The most cells that get an element each. */
const mostElements = 256;

/** How far a pointer moves, in pixels, before it is a swipe. */
const swipe = 18;

/** @type {Record<string, Direction | undefined>} */
export const arrows = { ArrowUp: "up", ArrowDown: "down", ArrowLeft: "left", ArrowRight: "right" };

export class Board {
  /** @type {Controls} */
  #controls = {};
  /** @type {Position | undefined} */
  #position;
  /** @type {import("./look.js").Painter | undefined} */
  #painter;
  /** @type {import("./look.js").Picture | undefined} */
  #picture;
  /** @type {PointerEvent | undefined} */
  #press;
  /** @type {HTMLElement | undefined} what follows the pointer during a drag */
  #lifted;
  #layout = "";
  #cursorPlace = 0;
  #cursor = el("div", { class: "cell cursor" });
  #marks = el("div", { "aria-hidden": "true" });
  #field = el("div", { class: "board-field" });
  #words = el("p", { class: "visually-hidden" });

  /**
   * @param {string} id
   * @param {string} label
   */
  constructor(id, label) {
    this.#words.id = `${id}-words`;
    const names = { "aria-label": label, "aria-describedby": this.#words.id };
    this.element = el("div", { id, class: "board", role: "group", ...names }, this.#field, this.#words);
    this.element.addEventListener("keydown", (event) => this.#key(event));
    this.#field.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      this.#press = event;
      this.#field.setPointerCapture(event.pointerId);
    });
    this.#field.addEventListener("pointermove", (event) => this.#carry(event));
    this.#field.addEventListener("pointerup", (event) => this.#release(event));
    this.#field.addEventListener("pointercancel", () => this.#drop());
  }

  /** @param {Controls} controls */
  control(controls) {
    this.#controls = controls;
    // As an application, the board gets the arrow keys that a screen reader would keep.
    Object.assign(this.element, { tabIndex: 0, role: "application" });
    this.element.dataset.input = controls.pick ? (controls.direction ? "slide" : "cursor") : "none";
  }

  /**
   * Draws a position. Tiles glide from where they were, if the goal is the same.
   * @param {Position} position
   * @param {import("./look.js").Picture} [picture]
   */
  show(position, picture) {
    const { width, height, goal } = position;
    const layout = goal === this.#position?.goal ? this.#layout : `${width}:${goal}:${position.labels}:${position.goal_labels}`;
    if (!this.#painter || layout !== this.#layout || picture !== this.#picture) {
      this.#painter = (goal.length > mostElements ? canvasPainter : tilePainter)(position, picture);
      const digits = Math.max(2, String(position.homes.length - 1).length);
      setVariables(this.element, { width, height, digits });
      fill(this.#field, this.#painter.element, this.#marks, this.#cursor);
    }
    [this.#position, this.#layout, this.#picture] = [position, layout, picture];
    this.#painter.draw(position);
    this.#words.textContent = describeBoard(position);
    this.#moveCursor(Math.min(this.#cursorPlace, goal.length - 1));
    this.mark([]);
  }

  /**
   * Rings some tiles until the next show, with an arrow if a direction is given.
   * @param {number[]} tiles
   * @param {Direction} [direction]
   */
  mark(tiles, direction) {
    const position = this.#position;
    if (!position) return;
    const rings = tiles.map((tile) => {
      const ring = el("div", { class: "cell mark", "data-mark": tile, "data-direction": direction });
      setVariables(ring, position.locate(position.places[tile]));
      return ring;
    });
    fill(this.#marks, rings);
  }

  /** @param {number} place */
  #moveCursor(place) {
    this.#cursorPlace = place;
    if (this.#position) setVariables(this.#cursor, this.#position.locate(place));
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (!this.#position || event.altKey || event.ctrlKey || event.metaKey) return;
    const arrow = arrows[event.key];
    if (arrow && this.#controls.direction) {
      this.#controls.direction(arrow);
    } else if (arrow) {
      this.#moveCursor(this.#position.beside(this.#cursorPlace, arrow) ?? this.#cursorPlace);
      announce(describePlace(this.#position, this.#cursorPlace));
    } else if ((event.key === "Enter" || event.key === " ") && !this.#controls.direction) {
      this.#controls.pick?.(this.#cursorPlace);
    } else {
      return;
    }
    event.preventDefault();
  }

  /**
   * Moves a dragged tile with the pointer. The blank, and a tile on a canvas, are stood in for by a ring.
   * @param {PointerEvent} event
   */
  #carry(event) {
    const [press, position] = [this.#press, this.#position];
    if (!press || !position || !this.#controls.drag || event.pointerId !== press.pointerId) return;
    const from = this.#placeAt(press);
    if (from === undefined || position.cells[from] === null) return;
    if (!this.#lifted) {
      const tile = position.cells[from] ? this.#field.querySelector(`[data-tile="${position.cells[from]}"]`) : null;
      this.#lifted = tile instanceof HTMLElement ? tile : this.#marks.appendChild(el("div", { class: "cell mark" }));
      setVariables(this.#lifted, position.locate(from));
      this.#lifted.classList.add("lifted");
    }
    this.#lifted.style.transform = `translate(${event.clientX - press.clientX}px, ${event.clientY - press.clientY}px)`;
  }

  #drop() {
    if (this.#lifted?.parentNode === this.#marks) this.#lifted.remove();
    this.#lifted?.classList.remove("lifted");
    this.#lifted?.style.removeProperty("transform");
    [this.#press, this.#lifted] = [undefined, undefined];
  }

  /** @param {PointerEvent} event */
  #release(event) {
    const press = this.#press;
    this.#drop();
    const from = press && this.#placeAt(press);
    if (!press || from === undefined) return;
    const to = this.#placeAt(event);
    const [dx, dy] = [event.clientX - press.clientX, event.clientY - press.clientY];
    if (this.#controls.direction && Math.hypot(dx, dy) > swipe) {
      const [across, down] = /** @type {Direction[]} */ ([dx > 0 ? "right" : "left", dy > 0 ? "down" : "up"]);
      this.#controls.direction(Math.abs(dx) > Math.abs(dy) ? across : down, from);
    } else if (this.#controls.drag && to !== undefined && to !== from) {
      this.#controls.drag(from, to);
    } else {
      this.#moveCursor(from);
      this.#controls.pick?.(from);
    }
  }

  /** @param {PointerEvent} event */
  #placeAt({ clientX, clientY }) {
    if (!this.#position) return undefined;
    const { width, height } = this.#position;
    const box = this.#field.getBoundingClientRect();
    const x = Math.floor(((clientX - box.left) / box.width) * width);
    const y = Math.floor(((clientY - box.top) / box.height) * height);
    return x >= 0 && x < width && y >= 0 && y < height ? y * width + x : undefined;
  }
}
