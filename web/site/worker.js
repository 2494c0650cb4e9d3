// Runs the solver, in a browser's worker or in Node's. Its messages are those of slide.js.

// @ts-expect-error This file comes with Go, and is copied in when the site is written.
import "./wasm_exec.js";

const scope = /** @type {any} */ (globalThis);
/** @param {string} name */
const fromNode = (name) => import(`node:${name}`);
const inNode = !scope.WorkerGlobalScope;

async function load() {
  const url = new URL("solver.wasm", import.meta.url);
  if (inNode) return (await fromNode("fs/promises")).readFile(url);
  const response = await fetch(url);
  if (!response.ok) throw new Error(`its host answered ${response.status}`);
  return response.arrayBuffer(); // unlike streaming, this works whatever type the host gives the file
}

async function start() {
  const go = new scope.Go();
  const { instance } = await WebAssembly.instantiate(/** @type {ArrayBuffer} */ (await load()), go.importObject);
  go.run(instance).finally(() => port.postMessage({ fatal: "The solver ended, most likely for lack of memory." }));
}

const port = inNode ? (await fromNode("worker_threads")).parentPort : scope;
/** @type {Map<number, () => void>} */
const cancels = new Map();
const started = start().catch((error) => port.postMessage({ fatal: `The solver did not load: ${error.message}.` }));

/** @param {{data: {id: number, name?: string, body?: string, streams?: boolean}}} message one without a name cancels */
port.onmessage = async ({ data: { id, name, body, streams } }) => {
  await started;
  if (!name) return cancels.get(id)?.();
  let ended = false;
  /** @param {string} lines */
  const onLines = (lines) => port.postMessage({ id, lines });
  /** @param {string | null} reply @param {string} [error] */
  const onEnd = (reply, error) => {
    ended = true;
    cancels.delete(id);
    port.postMessage({ id, reply, error });
  };
  const cancel = scope.slideCall?.(name, body, streams ? onLines : null, onEnd);
  if (!ended) cancels.set(id, cancel); // quick work is over before the call returns
};
