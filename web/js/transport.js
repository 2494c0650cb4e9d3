// Reaches the solver over HTTP. The static site has web/site/js/transport.js in this file's place.

/** How many times a busy server is asked again. */
const RETRIES = 20;
const NO_ANSWER = "The server does not answer. Check that slide serve is still running.";
const CUT_OFF = "The connection to the server was lost before the answer came.";

/** @param {number} seconds @param {AbortSignal} [signal] */
const wait = (seconds, signal) =>
  new Promise((resolve) => {
    setTimeout(resolve, 1000 * seconds);
    signal?.addEventListener("abort", resolve, { once: true });
  });

/** Returns a handler that puts the browser's errors in plain words. @param {string} words @param {AbortSignal} [signal] */
const failWith = (words, signal) => (/** @type {unknown} */ cause) => {
  signal?.throwIfAborted();
  throw new Error(words, { cause });
};

/** @param {string} name @param {object} body @param {string} accept @param {AbortSignal} [signal] */
async function request(name, body, accept, signal) {
  const headers = { "Content-Type": "application/json", Accept: accept };
  const options = { method: "POST", headers, body: JSON.stringify(body), signal };
  for (let tries = 0; ; tries++) {
    const response = await fetch(`api/${name}`, options).catch(failWith(NO_ANSWER, signal));
    if (response.ok) return response;
    if (response.status !== 429 || tries === RETRIES) {
      const problem = await response.json().catch(() => ({}));
      throw new Error(problem.detail ?? `The server answered ${response.status}`);
    }
    await wait(Number(response.headers.get("Retry-After")) || 1, signal);
  }
}

/** @param {Response} response @param {AbortSignal} [signal] */
async function* linesOf(response, signal) {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  const read = () => reader?.read().catch(failWith(CUT_OFF, signal));
  let rest = "";
  for (let chunk = await read(); chunk && !chunk.done; chunk = await read()) {
    const lines = (rest + chunk.value).split("\n");
    rest = lines.pop() ?? "";
    yield lines;
  }
}

/**
 * Returns an operation's reply. With onLine, it passes on the lines that come before that.
 * @param {string} name
 * @param {object} body
 * @param {{signal?: AbortSignal, onLine?: (line: any) => void}} options
 * @returns {Promise<any>}
 */
export async function send(name, body, { signal, onLine }) {
  const response = await request(name, body, onLine ? "application/x-ndjson" : "application/json", signal);
  let begun = false;
  for await (const lines of linesOf(response, signal)) {
    for (const text of lines) {
      signal?.throwIfAborted();
      const line = JSON.parse(text);
      if (begun && ["invalid", "failed"].includes(line.status)) throw new Error(line.reason);
      if (!line.progress && !line.event) return line;
      begun = true;
      onLine?.(line);
    }
  }
  throw new Error(CUT_OFF);
}
