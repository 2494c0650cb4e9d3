// Gets a solution: by a search, or from a link.

import { post, stream } from "../api.js";
import { Position } from "../board/position.js";
import { better, stagesOf, toLink } from "./results.js";

/** @typedef {import("./report.js").Row} Row */

/**
 * Searches, and returns the best of what it finds and what was known.
 * @param {object} request
 * @param {Row | undefined} known
 * @param {(progress: import("./report.js").Progress, best: Row | undefined) => void} onProgress
 * @param {AbortSignal} signal
 */
export async function search(request, known, onProgress, signal) {
  let best = known;
  /** @param {{progress?: import("./report.js").Progress}} line */
  const onLine = ({ progress }) => {
    if (!progress) return;
    if (progress.solution) best = better(best, progress.solution);
    if (best && (progress.lower_bound ?? 0) > (best.lower_bound ?? 0)) best = { ...best, lower_bound: progress.lower_bound };
    onProgress(progress, best);
  };
  try {
    const row = await stream("/api/solve", request, onLine, signal);
    return better(best, row);
  } catch (error) {
    if (signal.aborted || !best) throw error;
    return { ...best, reason: error instanceof Error ? error.message : String(error) };
  }
}

/**
 * Returns a link's solution, as this browser remembers it or else once it is verified.
 * @param {URLSearchParams} params
 * @param {Row} start
 * @param {Row | undefined} remembered
 * @param {object} request the board and the metric
 * @param {AbortSignal} signal
 * @returns {Promise<Row | undefined>}
 */
export async function linked(params, start, remembered, request, signal) {
  const solution = params.get("solution") ?? "";
  if (remembered && toLink(remembered).solution === solution) return remembered;
  if (!solution || (start.grid && new Position(start.grid).repeats)) return undefined;
  const tiles = solution.split(",");
  const row = await post("/api/verify", { ...request, moves: "numbers", effort: "1s", solution: tiles.join(" ") }, signal);
  const stages = stagesOf(tiles, params.get("aims") ?? "");
  return row.valid ? { ...row, tiles, stages, lower_bound: row.shortest ?? row.lower_bound } : undefined;
}
