// The keys that play a game from anywhere on the page.

import { arrows } from "../board/board.js";
import { el } from "../dom.js";

/**
 * Does what a key asks, unless it belongs to a field or to the browser.
 * @param {import("./table.js").Table} table
 * @param {KeyboardEvent} event
 */
export function playKey(table, event) {
  const typing = event.target instanceof Element && event.target.matches("input, select, textarea");
  if (typing || event.defaultPrevented || event.altKey) return;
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

export function keyLegend() {
  const keys = Object.entries({ "← ↑ ↓ →": "slide", U: "undo", R: "redo", H: "hint" }).map(([key, does]) =>
    el("span", null, el("kbd", null, key), ` ${does}`),
  );
  return el("span", { class: "row play-keys" }, keys, el("span", { class: "visually-hidden" }, "B reads the board."));
}
