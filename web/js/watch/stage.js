// Everything that shows a recorded search: the tree, the sentence, the counters, the frontier and the player.

import { announce, el } from "../dom.js";
import { createFrontier } from "./frontier.js";
import { readPalette } from "./palette.js";
import { createPlayer } from "./player.js";
import { Quiz } from "./quiz.js";
import { TreeView } from "./tree.js";
import { describe, rowsOf } from "./words.js";

const COUNTERS = /** @type {const} */ (["examined", "expanded", "generated"]);
const LEGEND = {
  open: "Waiting",
  closed: "Visited",
  dropped: "Dropped",
  path: "Path",
  home: "Tile at home",
  rank: "Order of expansion",
};

/** @param {URLSearchParams} params @param {() => void} onRest is called when its part of the address has changed */
export function createStage(params, onRest) {
  /** @type {{trace: import("./trace.js").Trace, look: import("./thumbnail.js").Look, step: number} | undefined} */
  let shown;

  const tree = new TreeView(onRest, pick);
  const meaning = el("p", { id: "watch-meaning", class: "muted small" });
  // Where the list lies far below the sentence, what practice says is repeated beside it.
  const echo = el("p", { class: "watch-echo small", "aria-hidden": "true" });
  const frontier = createFrontier((node) => pick(node) || tree.element.scrollIntoView({ block: "nearest" }), [meaning, echo]);
  const player = createPlayer(params.get("speed"), { step: show, rest, replay: () => tree.steer("follow") });
  const quiz = new Quiz(params.get("practice") === "1", () => {
    if (!shown) return;
    if (quiz.on) tree.steer("follow");
    player.seek(quiz.on ? quiz.begin(shown.trace, shown.step) : shown.step);
  });
  tree.tools.prepend(quiz.element);
  const kind = el("span", { class: "badge" });
  const sentence = el("span", { id: "watch-sentence" });
  const detail = el("p", { class: "visually-hidden" });
  const counters = COUNTERS.map((name) => el("dd", { id: `watch-${name}` }));
  const legend = Object.entries(LEGEND).map(([state, text]) => el("li", { class: `watch-is-${state}` }, text));
  const element = el(
    "div",
    { class: "watch-stage", hidden: true },
    el(
      "section",
      { class: "card watch-main", "aria-label": "Search tree" },
      tree.element,
      el(
        "div",
        { class: "watch-bar" },
        el("ul", { class: "watch-legend muted small", "aria-hidden": "true" }, legend),
        tree.tools,
      ),
      el("div", { class: "watch-story" }, kind, sentence, detail),
      player.element,
    ),
    el(
      "div",
      { class: "card watch-side" },
      el(
        "dl",
        { class: "stats" },
        COUNTERS.map((name, i) => el("div", null, el("dt", null, name), counters[i])),
      ),
      frontier.element,
    ),
  );

  /** @param {number} step */
  function show(step) {
    if (!shown) return;
    shown.step = step;
    const { trace, look } = shown;
    const { event } = trace.steps[step];
    const { choices, words, tone } = quiz.at(trace, step);
    kind.textContent = tone || event.event;
    kind.dataset.event = tone || event.event;
    sentence.textContent = words || describe(trace, step);
    echo.hidden = !quiz.on;
    echo.textContent = words;
    for (const [i, name] of COUNTERS.entries()) counters[i].textContent = event[name].toLocaleString("en");
    tree.show(trace, step, look);
    const asking = choices.length > 0;
    const title = trace.algorithm.order ? "Frontier" : asking ? "Successors" : "Path";
    frontier.show({ title, rule: trace.algorithm.rule, nodes: asking ? choices : trace.frontierAt(step), step, look, asking });
  }

  /** Takes a node as an answer, and reports that, or else shows it close up. @param {import("./trace.js").TreeNode} node */
  function pick(node) {
    if (shown && quiz.at(shown.trace, shown.step).choices.length) {
      player.seek(quiz.answer(shown.trace, shown.step, node));
      return true;
    }
    tree.visit(node);
    return false;
  }

  // A screen reader hears only the steps that the user stops on, with what the picture shows of them.
  function rest() {
    if (!shown) return;
    const { node } = shown.trace.steps[shown.step];
    const above = node.lineage().slice(1, 21);
    const path = above.length ? ` Above it, nearest first: nodes ${above.map(({ id }) => id).join(", ")}.` : "";
    const board = `The board is ${node.board.replaceAll("/", ", ")}.`;
    const ranks = node.ranksAt(shown.step);
    const order = ranks.length ? ` In the order of expansion it is number ${ranks.join(" and ")}.` : "";
    detail.textContent = board + order + path;
    announce(`${sentence.textContent} ${board}`);
    onRest();
  }

  const listening = new AbortController();
  const recolour = () => {
    if (!shown) return;
    shown.look = { ...shown.look, palette: readPalette() };
    show(shown.step);
  };
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", recolour, { signal: listening.signal });
  document.addEventListener("keydown", player.press, { signal: listening.signal });

  return {
    element,
    /** The stage's part of the address. */
    state: () => ({ ...player.state(), view: tree.mode === "whole" ? "whole" : "", practice: quiz.on ? "1" : "" }),
    /**
     * Shows a search where an address says, or else the whole tree at the last step, or practice at its first question.
     * @param {import("./trace.js").Trace} trace @param {string} goal
     * @param {string} f what f means in it @param {URLSearchParams} [at]
     */
    load(trace, goal, f, at) {
      element.hidden = false;
      element.ariaBusy = null;
      shown = { trace, look: { palette: readPalette(), goal: rowsOf(goal).flat() }, step: 0 };
      meaning.textContent = f;
      quiz.reset();
      tree.steer((at ? at.get("view") === "whole" : !quiz.on) ? "whole" : "follow");
      player.load(trace.steps.length);
      const step = Number.parseInt(at?.get("step") ?? "", 10);
      player.seek(step ? step - 1 : quiz.on ? quiz.begin(trace, 0) : Infinity);
    },
    /** Holds the picture still until the next search is loaded. */
    wait() {
      player.stop();
      element.ariaBusy = "true";
    },
    clear() {
      player.stop();
      element.hidden = true;
      shown = undefined;
    },
    close() {
      listening.abort();
      player.stop();
      tree.close();
    },
  };
}
