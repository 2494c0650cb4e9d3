// The solver as an ES module, for browsers and Node. It runs in a worker, which starts with the first call.
// Each function takes a request of the HTTP API and gives its reply: see slide.d.ts.

/** @typedef {{signal?: AbortSignal, onLine?: (line: any) => void}} Options */
/** @typedef {{id: number, lines?: string, reply?: string | null, error?: string, fatal?: string}} Message */
/** @typedef {{postMessage: (message: object) => void, terminate: () => void, ref?: () => void, unref?: () => void}} Thread */

/** @type {Promise<Thread> | undefined} */
let thread;
/** @type {Map<number, (message: Message) => void>} */
const calls = new Map();
let lastId = 0;

/** Fails every call. The next one starts a new worker. @param {string} error */
function fail(error) {
  thread?.then((ended) => ended.terminate());
  thread = undefined;
  for (const [id, hear] of calls) hear({ id, error });
}

/** @param {Message} message */
const receive = (message) => (message.fatal ? fail(message.fatal) : calls.get(message.id)?.(message));

/** @returns {Promise<Thread>} */
async function start() {
  const url = new URL("worker.js", import.meta.url);
  /** @param {{message?: string}} error */
  const onerror = ({ message }) => fail(`The solver failed: ${message ?? "it did not load"}.`);
  if (globalThis.Worker) {
    /** @param {MessageEvent} event */
    const onmessage = ({ data }) => receive(data);
    return Object.assign(new Worker(url, { type: "module" }), { onmessage, onerror });
  }
  const threads = "node:worker_threads";
  // Flags such as --eval are for the main thread.
  return new (await import(threads)).Worker(url, { execArgv: [] }).on("message", receive).on("error", onerror);
}

/**
 * Returns the reply of the named operation, and throws an Error with the reason if the request is refused.
 * @param {string} name
 * @param {object} request
 * @param {Options} [options]
 * @returns {Promise<any>}
 */
export async function call(name, request, { signal, onLine } = {}) {
  const body = JSON.stringify(request);
  thread ??= start();
  const worker = await thread;
  const id = ++lastId;
  let abort = () => {};
  try {
    signal?.throwIfAborted();
    return await new Promise((resolve, reject) => {
      abort = () => reject(signal?.reason);
      signal?.addEventListener("abort", abort);
      calls.set(id, ({ lines, reply, error }) => {
        if (error) return reject(new Error(error));
        if (reply) return resolve(JSON.parse(reply));
        try {
          for (const line of lines?.trimEnd().split("\n") ?? []) signal?.aborted || onLine?.(JSON.parse(line));
        } catch (thrown) {
          reject(thrown);
        }
      });
      worker.ref?.();
      worker.postMessage({ id, name, body, streams: Boolean(onLine) });
    });
  } finally {
    calls.delete(id);
    worker.postMessage({ id }); // ends the work, unless it is over
    if (!calls.size) worker.unref?.(); // an idle worker does not keep Node running
    signal?.removeEventListener("abort", abort);
  }
}

/** @param {string} name @returns {(request?: object, options?: Options) => Promise<any>} */
const operation =
  (name) =>
  (request = {}, options = {}) =>
    call(name, request, options);

export const solve = operation("solve");
export const check = operation("check");
export const verify = operation("verify");
export const convert = operation("convert");
export const generate = operation("generate");
export const compare = operation("compare");
/** What games call generate. */
export const shuffle = generate;

export default { solve, check, verify, convert, generate, shuffle, compare };
