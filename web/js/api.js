// Calls to the server, which does all the parsing, checking and searching.

/**
 * Sends a request, and throws an Error with the server's words if it is refused.
 * @param {string} path such as "/api/solve"
 * @param {object} body
 * @param {string} accept
 * @param {AbortSignal} [signal]
 */
async function send(path, body, accept, signal) {
  const response = await fetch(path, {
    method: "POST",
    headers: { "Content-Type": "application/json", Accept: accept },
    body: JSON.stringify(body),
    signal,
  }).catch((cause) => {
    signal?.throwIfAborted();
    throw new Error("The server does not answer. Check that slide serve is still running.", { cause });
  });
  if (response.ok) return response;
  /** @type {{detail?: string, errors?: {message: string}[]}} */
  const problem = await response.json().catch(() => ({}));
  const words = [problem.detail ?? `The server answered ${response.status}`, problem.errors?.[0]?.message];
  throw new Error(words.filter(Boolean).join(": "));
}

/**
 * Posts a request and returns the reply.
 * @param {string} path
 * @param {object} body
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export async function post(path, body, signal) {
  return (await send(path, body, "application/json", signal)).json();
}

/**
 * Posts a request, passes each line of the reply to onLine as it comes, and returns the last.
 * @param {string} path
 * @param {object} body
 * @param {(line: any) => void} onLine
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export async function stream(path, body, onLine, signal) {
  const response = await send(path, body, "application/x-ndjson", signal);
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  let last;
  for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
    const lines = (rest + chunk.value).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines.filter(Boolean)) {
      signal?.throwIfAborted();
      last = JSON.parse(line);
      onLine(last);
    }
  }
  if (rest || !last || last.progress) throw new Error("The server's answer ended early.");
  if (last.detail) throw new Error(last.detail);
  return last;
}
