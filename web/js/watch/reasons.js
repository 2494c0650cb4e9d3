// The solver's reasons, put in the words of the forms.

import { sentence } from "../widgets.js";
import { algorithms, heuristics } from "./algorithms.js";

const ALGORITHM = Object.keys(algorithms).join("|");
const HEURISTIC = [...Object.keys(heuristics), "similarity"].join("|");
/** A search as a comparison names it, such as "astar manhattan w=2". */
const SEARCH = `\\b(${ALGORITHM})(?: (${HEURISTIC}))?(?: w=([\\d.e+-]+))?(?![\\w-])`;

/** Gives each search in a text the name that the forms use. @param {string} text */
export const titled = (text) =>
  text.replace(new RegExp(SEARCH, "g"), (_, algorithm, heuristic, weight) =>
    [algorithms[algorithm].title, heuristics[heuristic], weight && `weight ${weight}`].filter(Boolean).join(", "),
  );

/** The fields that a refusal may be about, each with its telltale words. The first that fits is at fault. */
const TELLTALES = Object.entries({
  time_limit: /is not a time|duration|time limit/,
  node_limit: /node.limit/,
  depth_limit: /depth.limit/,
  width: /^width|beam/,
  seed: /^seed/,
  weight: /weight/,
  order: /^the order/,
  only: /\bonly (lists|takes|keeps|needs)|^only\b/,
  cost: /\bcosts?\b/,
  heuristic: /the heuristic|no heuristic|one heuristic/,
  algorithm: /algorithm|pairings/,
  distance: /distance|moves? from the goal/,
  count: /^count|count of|makes [\d,]+ runs|list of boards/,
  goal: /^the goal|no goal|the goal (is|has)|for a goal|snail/,
  board: /board|tile|blank/,
  size: /size|too (small|large)|cells/,
});

/**
 * Puts a failure in plain words, and finds the field at fault, if it is one of those given.
 * @param {unknown} error
 * @param {string[]} fields
 */
export function explain(error, fields) {
  const raw = error instanceof Error ? error.message : String(error);
  const text = raw.replace(new RegExp(`^(invalid request: |body: |${SEARCH}: )+`), "");
  const field = TELLTALES.find(([name, telltale]) => fields.includes(name) && telltale.test(text))?.[0];
  const plain = text
    .replace(/^the (board|goal): (line 1: )?/, "")
    .replace(/,? as with --[\w-]+/, "")
    .replace(/^(\w+): expected (.*)/, (_, name, what) => `the ${name.replace("_", " ")} must be ${expected(what)}`)
    .replace(/experiments and heuristic programs need/, "an experiment needs")
    .replace(new RegExp(`(?<=heuristic )(${HEURISTIC})`), (name) => `“${heuristics[name] ?? name}”`);
  return { field, words: sentence(plain) };
}

/** What a schema asks of a number. @param {string} what */
const expected = (what) =>
  what
    .replace("integer", "a whole number")
    .replace("number >=", "at least")
    .replace("number <=", "at most")
    .replace("number >", "more than");

/**
 * Gives its value to each limit that a reason names without one.
 * @param {string} reason
 * @param {Record<string, string | number | undefined>} limits by kind, such as node or time
 */
export const withLimits = (reason, limits) =>
  reason.replace(/\bthe (\w+) limit\b(?! of)/g, (whole, kind) =>
    limits[kind] === undefined ? whole : `${whole} of ${limits[kind].toLocaleString("en")}`,
  );
