// What /api/verify says of a solution, in words for a hand.

import { Route } from "./route.js";

/** @typedef {import("../board/position.js").Position} Position */
/** @typedef {{move: number, last_move: number, played: string, better: string, cost: number}} Mistake */

/**
 * The fields of a row of /api/verify that the page uses (docs/commands.md).
 * @typedef {object} Grade
 * @property {string} status
 * @property {string} metric
 * @property {boolean} valid
 * @property {boolean} [legal]
 * @property {string} [reason]
 * @property {string} [reading]
 * @property {number} [length]
 * @property {number} [shortest]
 * @property {number} [lower_bound]
 * @property {Mistake[]} [mistakes]
 * @property {string} [improved]
 * @property {number} [improved_length]
 */

/**
 * Returns the route that the blank's ways take from a position.
 * @param {Position} position
 * @param {string} ways such as "UR2"
 * @param {string} [metric]
 */
export function routeAlong(position, ways, metric) {
  return new Route(position, position.along(ways), metric);
}

/**
 * @param {Mistake} mistake
 * @param {string} metric
 * @param {Route} [route] the solution, if the mistake is written as the blank's ways; otherwise it is quoted
 */
export function describeMistake({ move, last_move: last, played, better, cost }, metric, route) {
  route?.seek(move - 1);
  /** @param {string} moves */
  const say = (moves) => (route ? routeAlong(route.position, moves, metric).phrase() : moves);
  const [did, doing] = route ? ["slid", "sliding"] : ["played", "playing"];
  const which = last > move ? `Moves ${move} to ${last}` : `Move ${move}`;
  const advice = better ? `${doing} ${say(better)} was better` : "no move was needed";
  return `${which}: you ${did} ${say(played)}; ${advice}, cost ${cost}`;
}

/**
 * Says how a solution that reaches the goal compares with the shortest.
 * @param {Grade} grade
 */
export function describeWaste({ length = 0, shortest, improved_length: improved = length }) {
  if (shortest === length) return "No move was wasted: this is a shortest solution.";
  if (shortest !== undefined) return `You took ${length}, and the shortest takes ${shortest}.`;
  if (improved < length) return `You took ${length}, and ${improved} are enough. The shortest is not known.`;
  return "No wasted move was found, but the shortest is not known.";
}
