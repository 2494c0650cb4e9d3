// The switch for practice, and what it says to the student.

import { button } from "../widgets.js";
import { choicesAt, nextQuestion, whyNot } from "./practice.js";

/** @typedef {import("./trace.js").Trace} Trace */

const QUESTION = "Which node is taken next? Pick it in the tree or the list.";

export class Quiz {
  on = false;
  /** What was said of the last answer, which holds only at the step that it led to. */
  #verdict = { step: -1, words: "", tone: "" };

  /** @param {boolean} on @param {() => void} onSwitch */
  constructor(on, onSwitch) {
    const flip = () => {
      this.#set(!this.on);
      onSwitch();
    };
    this.element = button("watch-practice", flip, "Practice");
    this.#set(on);
  }

  /** @param {boolean} on */
  #set(on) {
    this.on = on;
    this.element.ariaPressed = String(on);
  }

  /** Returns the step at which to begin: the next question, or else the first. @param {Trace} trace @param {number} from */
  begin(trace, from) {
    const step = nextQuestion(trace, from) ?? nextQuestion(trace, 0);
    const words = "This search never chooses among waiting nodes by a fixed rule. Try A*, or a harder board.";
    this.#verdict = { step: step === undefined ? from : -1, words, tone: "practice" };
    return step ?? from;
  }

  /**
   * Marks an answer, and returns the step to go on to.
   * @param {Trace} trace @param {number} step @param {import("./trace.js").TreeNode} node
   */
  answer(trace, step, node) {
    const why = whyNot(trace, step, node);
    const next = why ? step : nextQuestion(trace, step + 1);
    const praise = `Yes, node ${node.id}. ${next === undefined ? "That was the last choice in this search." : QUESTION}`;
    this.#verdict = { step: next ?? trace.steps.length - 1, words: why || praise, tone: why ? "no" : "right" };
    return this.#verdict.step;
  }

  /** The nodes to pick from at a step, and what to say in place of its sentence. @param {Trace} trace @param {number} step */
  at(trace, step) {
    if (!this.on) return { choices: [], words: "", tone: "" };
    if (this.#verdict.step !== step) this.#verdict.step = -1;
    const choices = choicesAt(trace, step);
    const asking = choices.length ? { words: QUESTION, tone: "practice" } : { words: "", tone: "" };
    return { choices, ...(this.#verdict.step === step ? this.#verdict : asking) };
  }

  /** Forgets what was said of another search. */
  reset() {
    this.#verdict.step = -1;
  }
}
