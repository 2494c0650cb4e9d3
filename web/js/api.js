// Calls to the solver, which does all the parsing, checking and searching. The transport knows where that is.

import { send } from "./transport.js";

/**
 * Posts a request and returns the reply. If it is refused, this throws an Error with the solver's words.
 * @param {string} path such as "/api/solve"
 * @param {object} body
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export function post(path, body, signal) {
  return send(path.replace("/api/", ""), body, { signal });
}

/**
 * Is like post, but passes each line of the stream to onLine as it comes, and the reply last.
 * @param {string} path
 * @param {object} body
 * @param {(line: any) => void} onLine
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export async function stream(path, body, onLine, signal) {
  const reply = await send(path.replace("/api/", ""), body, { signal, onLine });
  onLine(reply);
  return reply;
}
