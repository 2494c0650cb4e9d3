// A recorded search. Each node keeps the steps at which things happened to it, so that the state at any
// step is read off directly, and going back costs no more than going forward.

/**
 * @typedef {object} TraceEvent A line of `slide solve --trace --json`.
 * @property {"iteration" | "examine" | "expand" | "generate" | "drop" | "cutoff" | "forget" | "goal"} event
 * @property {number} node
 * @property {number} parent
 * @property {string} board
 * @property {number} g
 * @property {number} h
 * @property {number} f
 * @property {number} examined
 * @property {number} expanded
 * @property {number} generated
 */

/** @typedef {import("./algorithms.js").Algorithm} Algorithm */
/** @typedef {"open" | "closed" | "dropped"} NodeState */

export class TreeNode {
  /** @type {TreeNode[]} in the order of their birth */
  children = [];
  /** The moves from its root. */
  depth = 0;
  /** The step at which the search took it off the frontier. */
  taken = Infinity;
  /** The step at which it was discarded: a duplicate, beyond the bound, forgotten, or replaced by a cheaper path. */
  dropped = Infinity;
  /** @type {TreeNode | undefined} the waiting node, with the same board, whose place it took */
  replaces;
  /** @type {{step: number, rank: number}[]} each time it was expanded, and that expansion's place among all */
  expansions = [];
  /** @type {{step: number, f: number}[]} each time the least f below it was backed up to it */
  backups = [];
  /** Where the layout wants it and where it is drawn on its way there, in columns. */
  column = 0;
  x = Number.NaN;

  /**
   * @param {Pick<TraceEvent, "node" | "board" | "g" | "h" | "f">} event
   * @param {TreeNode | undefined} parent
   * @param {number} born the step at which it appears
   */
  constructor({ node, board, g, h, f }, parent, born) {
    this.id = node;
    this.board = board;
    this.depth = parent ? parent.depth + 1 : 0;
    this.g = g;
    this.h = h;
    this.f = f;
    this.parent = parent;
    this.born = born;
    parent?.children.push(this);
  }

  /** @param {number} step @returns {NodeState} */
  stateAt(step) {
    if (this.dropped <= step) return "dropped";
    return this.taken <= step ? "closed" : "open";
  }

  /** Its f at a step: its own, until one is backed up. @param {number} step */
  fAt(step) {
    return this.backups.findLast((backup) => backup.step <= step)?.f ?? this.f;
  }

  /** Its places in the order of expansion, up to a step. @param {number} step */
  ranksAt(step) {
    return this.expansions.filter((expansion) => expansion.step <= step).map(({ rank }) => rank);
  }

  /** Discards all that is still held below it. @param {number} step */
  forgetBelow(step) {
    for (const child of this.children.filter(({ dropped }) => dropped > step)) {
      child.dropped = step;
      child.forgetBelow(step);
    }
  }

  /** The nodes from this one up to its root. */
  lineage() {
    /** @type {TreeNode[]} */
    const nodes = [this];
    for (let node = this.parent; node; node = node.parent) nodes.push(node);
    return nodes;
  }
}

/**
 * @typedef {object} Round One tree. Only the deepening searches grow more than one.
 * @property {TreeNode[]} nodes in the order of their birth
 * @property {number} [bound]
 */

/** @typedef {{event: TraceEvent, node: TreeNode, round: Round}} Step */

/**
 * The roots of the tree from the goal. A pattern has one for each way to meet it, and a trace tells only of those expanded.
 * @param {TraceEvent[]} events @param {string} goal
 */
function goalRoots(events, goal) {
  const roots = events.filter(({ event, node, parent }) => event === "expand" && parent < 0 && node % 2 === 1);
  return roots.length ? roots : [{ node: 1, parent: -1, board: goal, g: 0, h: 0, f: 0 }];
}

export class Trace {
  /** @type {Step[]} */
  steps = [];
  /** @type {Map<number, TreeNode>} */
  #byId = new Map();
  /** @type {Map<string, TreeNode>} */
  #byBoard = new Map();
  /** @type {Round} */
  #round = { nodes: [] };

  /**
   * @param {TraceEvent[]} events
   * @param {Algorithm} algorithm
   * @param {{goal: string, duplicates: string}} search
   */
  constructor(events, algorithm, { goal, duplicates }) {
    this.algorithm = algorithm;
    const reopens = algorithm.reopens && (duplicates || "all") === "all";
    /** The event with which a node leaves the frontier. */
    this.taking = algorithm.twoTrees || algorithm.testsEarly ? "expand" : "examine";
    for (const [step, event] of events.entries()) {
      if (event.event === "iteration") this.#round = { nodes: [], bound: event.f };
      const node = this.#byId.get(event.node) ?? this.#add(event, step);
      if (step === 0 && algorithm.twoTrees) for (const root of goalRoots(events, goal)) this.#add(root, 0);
      if (event.event === this.taking) node.taken = Math.min(node.taken, step);
      if (event.event === "expand") node.expansions.push({ step, rank: event.expanded });
      if (event.event === "examine" && !node.parent) node.f = event.f; // an iteration's f was its bound
      if (event.event === "forget" && algorithm.backsUp) {
        node.forgetBelow(step);
        node.backups.push({ step, f: event.f ?? Infinity });
      } else if (["drop", "cutoff", "forget"].includes(event.event)) node.dropped = step;
      if (event.event === "generate" && reopens) this.#replace(node);
      this.steps.push({ event, node, round: this.#round });
    }
    this.queue = algorithm.order ? this.#round.nodes.toSorted(algorithm.order) : [];
  }

  /** @param {Pick<TraceEvent, "node" | "parent" | "board" | "g" | "h" | "f">} event @param {number} step */
  #add(event, step) {
    const node = new TreeNode(event, this.#byId.get(event.parent), step);
    if (event.node >= 0) this.#byId.set(event.node, node);
    this.#round.nodes.push(node);
    return node;
  }

  /** A* keeps a board twice only if the new path is cheaper, and then never examines the old node. @param {TreeNode} node */
  #replace(node) {
    const earlier = this.#byBoard.get(node.board);
    if (earlier?.stateAt(node.born) === "open") {
      earlier.dropped = node.born;
      node.replaces = earlier;
    }
    this.#byBoard.set(node.board, node);
  }

  /** The tree as it stands at a step, parents before children. @param {number} step */
  nodesAt(step) {
    return this.steps[step].round.nodes.filter((node) => node.born <= step);
  }

  /** The nodes that wait at a step, next first. Some searches hold only their path. @param {number} step */
  frontierAt(step) {
    const waiting = this.algorithm.order
      ? this.queue.filter((node) => node.born <= step && node.stateAt(step) === "open")
      : this.steps[step].node.lineage();
    return waiting.filter((node) => node.dropped > step);
  }

  /** The nodes to light up at a step: the way to the one in hand, and from a meeting on to the goal. @param {number} step */
  pathAt(step) {
    const { event, node, round } = this.steps[step];
    const meets = this.algorithm.twoTrees && event.event === "goal";
    const twin = meets && round.nodes.find((n) => n.id >= 0 && n.id % 2 !== node.id % 2 && n.board === node.board);
    return twin ? [...node.lineage(), ...twin.lineage()] : node.lineage();
  }
}
