// Everything that shows a recorded search: the tree, the sentence, the counters, the frontier and the player.

import { announce, el } from "../dom.js";
import { createFrontier } from "./frontier.js";
import { readPalette } from "./palette.js";
import { createPlayer } from "./player.js";
import { TreeView } from "./tree.js";
import { describe, rowsOf } from "./words.js";

const COUNTERS = /** @type {const} */ (["examined", "expanded", "generated"]);
const LEGEND = { open: "Waiting", closed: "Visited", dropped: "Dropped", path: "Path", home: "Tile at home" };

/** @param {string | null} speed @param {() => void} onRest is called when its part of the address has changed */
export function createStage(speed, onRest) {
  /** @type {{trace: import("./trace.js").Trace, look: import("./thumbnail.js").Look, step: number} | undefined} */
  let shown;

  const tree = new TreeView(onRest);
  const frontier = createFrontier((node) => {
    tree.visit(node);
    tree.element.scrollIntoView({ block: "nearest" });
  });
  const player = createPlayer(speed, { step: show, rest, replay: () => tree.steer("follow") });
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
    kind.textContent = event.event;
    kind.dataset.event = event.event;
    sentence.textContent = describe(trace, step);
    for (const [i, name] of COUNTERS.entries()) counters[i].textContent = event[name].toLocaleString("en");
    tree.show(trace, step, look);
    frontier.show(trace, step, look);
  }

  // A screen reader hears only the steps that the user stops on, with what the picture shows of them.
  function rest() {
    if (!shown) return;
    const { node } = shown.trace.steps[shown.step];
    const above = node.lineage().slice(1, 21);
    const path = above.length ? ` Above it, nearest first: nodes ${above.map(({ id }) => id).join(", ")}.` : "";
    const board = `The board is ${node.board.replaceAll("/", ", ")}.`;
    detail.textContent = board + path;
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
    state: () => ({ ...player.state(), view: tree.mode === "whole" ? "whole" : "" }),
    /**
     * Shows a search where an address says, or else the whole tree at the last step.
     * @param {import("./trace.js").Trace} trace @param {string} goal @param {URLSearchParams} [at]
     */
    load(trace, goal, at) {
      element.hidden = false;
      element.ariaBusy = null;
      shown = { trace, look: { palette: readPalette(), goal: rowsOf(goal).flat() }, step: 0 };
      tree.steer(!at || at.get("view") === "whole" ? "whole" : "follow");
      player.load(trace.steps.length);
      player.seek((Number.parseInt(at?.get("step") ?? "", 10) || Infinity) - 1);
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
