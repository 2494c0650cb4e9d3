// The controls that choose a step: buttons, a scrubber, a clock and their keys.

import { el } from "../dom.js";
import { enable, icon } from "../widgets.js";

/** Steps a second. */
const SPEEDS = [1, 3, 10, 50, 500, 5000];
const DEFAULT_SPEED = 3;

/**
 * @param {string | null} speed as the address gives it
 * @param {{step: (step: number) => void, rest: () => void, replay: () => void}} on
 *   step hears of every change, rest of those that the user will dwell on, and replay of a fresh start
 */
export function createPlayer(speed, on) {
  let step = 0;
  let last = 0;
  let frame = 0;

  /** @type {(picture: Parameters<typeof icon>[0], name: string, key: string, act: () => void) => HTMLElement} */
  const button = (picture, name, key, act) =>
    el("button", { type: "button", "aria-label": name, title: `${name} (${key})`, onclick: act }, icon(picture));
  const buttons = {
    first: button("first", "First step", "Home", () => seek(0)),
    back: button("back", "Step back", "←", () => seek(step - 1)),
    play: button("play", "Play", "Space", toggle),
    forward: button("forward", "Step forward", "→", () => seek(step + 1)),
    last: button("last", "Last step", "End", () => seek(last)),
  };
  buttons.play.classList.add("primary");
  const scrubber = el("input", { type: "range", min: 0, "aria-label": "Step" });
  scrubber.oninput = () => seek(scrubber.valueAsNumber);
  const position = el("span", { class: "watch-position muted small", "aria-hidden": "true" });
  const speeds = el(
    "select",
    { "aria-label": "Speed", onchange: on.rest },
    SPEEDS.map((value) => el("option", { value }, `${value.toLocaleString("en")} / s`)),
  );
  speeds.value = String(SPEEDS.includes(Number(speed)) ? Number(speed) : DEFAULT_SPEED);
  const element = el(
    "div",
    { class: "watch-player", role: "group", "aria-label": "Player" },
    el("div", { class: "watch-keys" }, Object.values(buttons)),
    scrubber,
    position,
    speeds,
  );

  /** @param {number} to */
  function go(to) {
    step = Math.max(0, Math.min(to, last));
    const [now, all] = [step + 1, last + 1].map((n) => n.toLocaleString("en"));
    scrubber.valueAsNumber = step;
    scrubber.ariaValueText = `Step ${now} of ${all}`;
    position.textContent = `${now} / ${all}`;
    for (const key of [buttons.first, buttons.back]) enable(key, step > 0);
    for (const key of [buttons.forward, buttons.last]) enable(key, step < last);
    on.step(step);
  }

  /** @param {boolean} playing */
  function label(playing) {
    buttons.play.ariaLabel = playing ? "Pause" : "Play";
    buttons.play.title = `${buttons.play.ariaLabel} (Space)`;
    buttons.play.replaceChildren(icon(playing ? "pause" : "play"));
  }

  function stop() {
    if (!frame) return;
    cancelAnimationFrame(frame);
    frame = 0;
    label(false);
  }

  /** @param {number} to */
  function seek(to) {
    stop();
    go(to);
    on.rest();
  }

  function toggle() {
    if (frame) return seek(step);
    if (step === last) {
      go(0);
      on.replay();
    }
    label(true);
    let owed = 0;
    let before = performance.now();
    /** @param {number} now */
    const tick = (now) => {
      // A hidden tab gets no frames, and must not make up for them.
      owed += (Math.max(0, Math.min(now - before, 250)) / 1000) * Number(speeds.value);
      before = now;
      const due = Math.floor(owed);
      owed -= due;
      if (step + due >= last) return seek(last);
      if (due) go(step + due);
      frame = requestAnimationFrame(tick);
    };
    frame = requestAnimationFrame(tick);
  }

  /** Acts on a key that nothing else has a use for. @param {KeyboardEvent} event */
  function press(event) {
    /** @type {Record<string, HTMLElement | undefined>} */
    const keys = { Home: buttons.first, ArrowLeft: buttons.back, ArrowRight: buttons.forward, End: buttons.last };
    const space = event.key === " ";
    const key = space ? buttons.play : keys[event.key];
    const owners = space ? "button, a, textarea, select, input:not([type=range])" : "textarea, select, input";
    if (!key || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (!element.offsetParent || (event.target instanceof Element && event.target.matches(owners))) return;
    event.preventDefault();
    key.click();
  }

  return {
    element,
    press,
    stop,
    seek,
    /** Takes a search of so many steps. @param {number} count */
    load(count) {
      last = count - 1;
      scrubber.max = String(last);
    },
    /** The player's part of the address. It counts steps from 1, and leaves out the defaults. */
    state: () => ({
      step: step === last ? "" : String(step + 1),
      speed: Number(speeds.value) === DEFAULT_SPEED ? "" : speeds.value,
    }),
  };
}
