// Solutions that have been found: how they compare, how a link holds them, and this browser's memory of them.

/** @typedef {import("./report.js").Row} Row */

/** The most tiles of a solution that the address holds. */
const mostInAddress = 2000;

/** How many solutions are remembered, and the most tiles of one that outlasts a reload. */
const mostKept = 12;
const mostStored = 50_000;

const storageKey = "slide.solutions.1";

/** @type {[string, Row][]} the newest first */
let kept = [];

/**
 * Returns the shorter of two solutions of a board, with the better bound and the newer one's account of its search.
 * @param {Row | undefined} older
 * @param {Row} newer
 * @returns {Row}
 */
export function better(older, newer) {
  if (older?.length === undefined) return newer;
  const { length, moves, tiles } = (newer.length ?? Infinity) <= older.length ? newer : older;
  const bound = Math.max(older.lower_bound ?? 0, newer.lower_bound ?? 0);
  const optimal = newer.optimal || (!newer.stages && bound === length);
  return { ...newer, metric: older.metric, length, moves, tiles, lower_bound: bound, optimal };
}

/**
 * Returns the parameters that put a solution in a link.
 * @param {Row} row
 */
export function toLink({ tiles = [], stages = [] }) {
  if (tiles.length > mostInAddress) return { solution: "", aims: "" };
  return { solution: tiles.join(","), aims: stages.map((stage) => `${stage.tiles?.length ?? 0}:${stage.aim}`).join(";") };
}

/**
 * Divides a link's solution into its stages, if they add up to it.
 * @param {string[]} tiles
 * @param {string} aims
 */
export function stagesOf(tiles, aims) {
  let slid = 0;
  const stages = [...aims.matchAll(/(\d+):([^;]+)/g)].map(([, count, aim]) => {
    const from = slid;
    slid += Number(count);
    return { aim, tiles: tiles.slice(from, slid) };
  });
  return slid === tiles.length ? stages : undefined;
}

/** @returns {[string, Row][]} */
function stored() {
  try {
    return [...JSON.parse(localStorage.getItem(storageKey) ?? "[]")];
  } catch {
    return []; // storage is forbidden, or holds something else
  }
}

/**
 * Keeps a solution with what was proven of it. A link cannot do that, since anyone can write one.
 * @param {string} question what was solved
 * @param {Row} row
 */
export function remember(question, row) {
  /** @type {(entries: [string, Row][]) => [string, Row][]} */
  const added = (entries) => [[question, row], ...entries.filter(([key]) => key !== question).slice(0, mostKept - 1)];
  kept = added(kept);
  try {
    if ((row.tiles?.length ?? 0) <= mostStored) localStorage.setItem(storageKey, JSON.stringify(added(stored())));
  } catch {
    // Storage is full or forbidden, so the solution lasts until a reload.
  }
}

/** @param {string} question */
export function recall(question) {
  return [...kept, ...stored()].find(([key]) => key === question)?.[1];
}

/**
 * Returns the command that proves a board with no time limit.
 * @param {Row} row
 * @param {boolean} shaped whether the board has an adjacency table
 */
export function proofCommand({ board, goal, metric }, shaped) {
  const flags = [metric === "multi" && "--metric multi", shaped && "--shape FILE"].filter(Boolean);
  return ["slide solve --optimal", ...flags, `--goal "${goal}" "${board}"`].join(" ");
}
