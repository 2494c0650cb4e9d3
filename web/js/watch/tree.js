// The picture of the search tree, and the controls that move about it.

import { el } from "../dom.js";
import { Camera } from "./camera.js";
import { listenForGestures } from "./gestures.js";
import { layOut } from "./layout.js";
import { CARD, paint } from "./paint.js";

/** @typedef {import("./trace.js").TreeNode} TreeNode */
/** @typedef {"follow" | "whole" | "free"} Mode what steers the camera */

/** The milliseconds in which nodes and the camera go about two thirds of their way. */
const EASING = 90;
const calm = matchMedia("(prefers-reduced-motion: reduce)");

export class TreeView {
  #canvas = el("canvas", {
    class: "watch-canvas",
    tabIndex: 0,
    role: "application",
    "aria-roledescription": "diagram",
    "aria-label": "Search tree. The arrow keys pan; plus and minus zoom.",
  });
  #camera = new Camera();
  #resizes = new ResizeObserver(() => this.#resize());
  #modes = {
    follow: el("button", { type: "button", onclick: () => this.#choose("follow") }, "Follow"),
    whole: el("button", { type: "button", onclick: () => this.#choose("whole") }, "Whole tree"),
  };
  /** @type {Mode} */
  #mode = "follow";
  /** @type {{scene: import("./paint.js").Scene, look: import("./thumbnail.js").Look} | undefined} */
  #shown;
  #frame = 0;

  #onChoice;
  #onPick;

  /**
   * @param {() => void} onChoice is called when the user chooses a mode
   * @param {(node: TreeNode) => void} onPick is called when the user taps a node
   */
  constructor(onChoice, onPick) {
    this.#onPick = onPick;
    this.#onChoice = onChoice;
    /** @type {(sign: string, name: string, factor: number) => HTMLElement} */
    const zoomButton = (sign, name, factor) =>
      el("button", { type: "button", "aria-label": name, title: name, onclick: () => this.#zoom(factor) }, sign);
    this.tools = el(
      "div",
      { class: "watch-tools", role: "group", "aria-label": "View of the tree" },
      Object.values(this.#modes),
      zoomButton("−", "Zoom out", 1 / 1.6),
      zoomButton("+", "Zoom in", 1.6),
    );
    this.element = el("div", { class: "watch-tree" }, this.#canvas);
    listenForGestures(this.#canvas, {
      pan: (dx, dy) => {
        this.#camera.pan(dx, dy);
        this.steer("free");
      },
      zoom: (factor, x, y) => this.#zoom(factor, x, y),
      tap: (x, y) => this.#tap(x, y),
    });
    this.#resizes.observe(this.#canvas);
    this.steer("follow");
  }

  /** @param {import("./trace.js").Trace} trace @param {number} step @param {import("./thumbnail.js").Look} look */
  show(trace, step, look) {
    const nodes = trace.nodesAt(step);
    this.#camera.bounds = layOut(nodes);
    // A node that was not in the last picture grows out of its parent.
    const last = this.#shown?.scene;
    const known = last?.nodes[0] === nodes[0] ? last.nodes.length : 0;
    for (const node of nodes.slice(known)) node.x = known && node.parent ? node.parent.x : node.column;
    const scene = { step, nodes, current: trace.steps[step].node, path: new Set(trace.pathAt(step)) };
    this.#shown = { scene, look };
    this.steer(known || this.#mode !== "free" ? this.#mode : "follow");
    if (!last) this.#camera.advance(1);
  }

  /** Moves to a node, and marks it. @param {TreeNode} node */
  visit(node) {
    if (this.#shown) this.#shown.scene.picked = node;
    this.#camera.visit(node);
    this.steer("free");
  }

  /** @param {Mode} mode */
  steer(mode) {
    this.#mode = mode;
    for (const [name, button] of Object.entries(this.#modes)) button.ariaPressed = String(name === mode);
    if (mode === "whole") this.#camera.fit();
    if (mode === "follow" && this.#shown) this.#camera.follow(this.#shown.scene.current);
    this.#frame ||= requestAnimationFrame((now) => this.#animate(now, now - 16));
  }

  get mode() {
    return this.#mode;
  }

  close() {
    this.#resizes.disconnect();
    cancelAnimationFrame(this.#frame);
  }

  /** @param {Mode} mode */
  #choose(mode) {
    this.steer(mode);
    this.#onChoice();
  }

  /** @param {number} factor @param {number} [x] @param {number} [y] */
  #zoom(factor, x, y) {
    this.#camera.zoomBy(factor, x, y);
    this.steer("free");
  }

  /** @param {number} x @param {number} y */
  #tap(x, y) {
    const camera = this.#camera;
    let nearest;
    let least = Math.max(20, CARD.width * camera.pose.zoom * 0.55);
    for (const node of this.#shown?.scene.nodes ?? []) {
      const distance = Math.hypot(camera.screenX(node.x) - x, camera.screenY(node.depth) - y);
      if (distance < least) [nearest, least] = [node, distance];
    }
    if (nearest) this.#onPick(nearest);
  }

  #resize() {
    const { clientWidth: width, clientHeight: height } = this.#canvas;
    if (!width || !height) return;
    Object.assign(this.#camera, { width, height });
    this.#canvas.width = Math.round(width * devicePixelRatio);
    this.#canvas.height = Math.round(height * devicePixelRatio);
    this.steer(this.#mode);
    this.#draw(1);
  }

  /** @param {number} now @param {number} before */
  #animate(now, before) {
    const moving = this.#draw(calm.matches ? 1 : 1 - Math.exp((before - now) / EASING));
    this.#frame = moving ? requestAnimationFrame((next) => this.#animate(next, now)) : 0;
  }

  /** Moves everything a share of its way, draws it, and reports whether there is more to go. @param {number} share */
  #draw(share) {
    const pen = this.#canvas.getContext("2d");
    if (!pen || !this.#shown) return false;
    const { scene, look } = this.#shown;
    let moving = this.#camera.advance(share);
    const near = 0.3 / this.#camera.across();
    for (const node of scene.nodes) {
      node.x += (node.column - node.x) * share;
      moving ||= Math.abs(node.column - node.x) > near;
    }
    const scale = this.#canvas.width / this.#camera.width;
    pen.setTransform(scale, 0, 0, scale, 0, 0);
    paint(pen, this.#camera, scene, look);
    return moving;
  }
}
