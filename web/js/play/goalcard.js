// The card that shows the goal, and chooses the picture.

import { Board } from "../board/board.js";
import { el } from "../dom.js";
import { pictureControls } from "./picture.js";

const privacy = "A picture never leaves your browser.";
const aboutPatterns = "This goal is a pattern: equal tiles can change places, and ? takes any. It shows no picture.";

/** @param {import("./table.js").Table} table whose game the card follows, each time that it is drawn */
export function createGoalCard(table) {
  const goal = new Board("play-goal-preview", "Goal");
  goal.element.classList.add("miniature");
  const note = el("p", { class: "muted small" }, privacy);

  function draw() {
    if (!table.game) return;
    goal.show(table.game.position.finished(), table.picture);
    note.textContent = table.game.isPattern ? aboutPatterns : privacy;
  }

  function showPicture() {
    if (table.game) table.board.show(table.game.position, table.picture);
    draw();
  }

  const pictures = pictureControls(showPicture, (error) => table.fail(error));
  const words = el("div", { class: "stack" }, el("h2", null, "The goal"), pictures, note);
  return { element: el("section", { class: "card play-goal" }, goal.element, words), draw };
}
