// How a game's length compares with the best that is known.

/**
 * Writes a number of moves, marked if a shorter way may exist.
 * @param {number} length
 * @param {boolean} proven
 */
export function figure(length, proven) {
  return `${proven ? "" : "≤ "}${length.toLocaleString("en")}`;
}

/**
 * @param {number} played the moves that the game took
 * @param {number} best those that the solver takes
 * @param {boolean} proven whether no way is shorter than the solver's
 */
export function verdict(played, best, proven) {
  const count = best.toLocaleString("en");
  if (proven) return played === best ? "No way is shorter. Well done!" : `The shortest way takes ${count}.`;
  if (played > best) return `It can be done in ${count}, and perhaps fewer.`;
  return played === best ? "The solver found no shorter way." : `That beats the solver's ${count}!`;
}
