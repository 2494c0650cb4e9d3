// The page's state, held in the address as #/VIEW?key=value&... (docs/page.md).

/** @typedef {URLSearchParams | Record<string, string>} Params */

/**
 * Rewrites a board and a goal that are a square number of tiles joined by "/". In a link that is a board one cell
 * wide, as in version 1, though typed it is a flat list.
 * @param {Params | string} given
 * @param {(tiles: string[]) => string} rewrite
 */
function withColumns(given, rewrite) {
  const params = new URLSearchParams(given);
  for (const key of ["board", "goal"]) {
    const tiles = (params.get(key) ?? "").split("/");
    if (tiles.length > 1 && Math.sqrt(tiles.length) % 1 === 0 && tiles.every((tile) => /^\s*(-?\d+|[._x*=-])\s*$/.test(tile)))
      params.set(key, rewrite(tiles));
  }
  return params;
}

/** The address as it was last read or written here. Any other is a link that has been followed, and is yet to be shown. */
let known = "";

/** Returns the view that the address names, if any, and its parameters. */
export function read() {
  known = location.hash;
  const [, view = "", query = ""] = /^#\/([^?]*)\??(.*)$/.exec(location.hash) ?? [];
  return { view, params: withColumns(query, (tiles) => `1x${tiles.length}:${tiles.join("/")}`) };
}

/**
 * Returns the link to a view. Empty values are left out, and boards stay readable.
 * @param {string} view
 * @param {Params} params
 */
export function link(view, params) {
  const given = [...withColumns(params, (tiles) => tiles.join(","))].filter(([, value]) => value !== "");
  const query = String(new URLSearchParams(given)).replace(/%2F|%2C/g, decodeURIComponent);
  return query ? `#/${view}?${query}` : `#/${view}`;
}

// Browsers refuse or ignore changes to the history beyond a rate, the lowest being Safari's 100 in 30 seconds.
// So after a burst, changes come one to a pause, in milliseconds, and only the latest is kept waiting.
const [burst, pause] = [30, 500];

/** When the changes made so far would have ended, at one to a pause. */
let busyUntil = 0;

/**
 * The address that is waiting, and the one that it is to replace.
 * @type {{from: string, target: string, timer: number} | undefined}
 */
let waiting;

/**
 * Changes the history, and returns whether the browser allowed it.
 * @param {"replaceState" | "pushState"} how
 * @param {string} target
 */
function change(how, target) {
  busyUntil = Math.max(busyUntil, performance.now()) + pause;
  try {
    history[how](null, "", target);
    known = location.hash;
    return true;
  } catch {
    return false;
  }
}

/** @param {string} target */
function postpone(target) {
  waiting = { from: location.hash, target, timer: waiting?.timer ?? setTimeout(flush, pause) };
}

/** Writes the address that is waiting, unless the user has gone to another since. */
function flush() {
  if (!waiting) return;
  const { from, target, timer } = waiting;
  clearTimeout(timer);
  waiting = undefined;
  if (from === location.hash && !change("replaceState", target)) postpone(target);
}

/**
 * Replaces the address without adding to the history, unless the user has left the view or followed a link.
 * It may be called at any rate: the address catches up within half a second.
 * @param {string} view
 * @param {Params} params
 */
export function write(view, params) {
  if (location.hash !== known || read().view !== view) return;
  const target = link(view, params);
  document.getElementById(`nav-${view}`)?.setAttribute("href", target);
  if (!waiting && target === location.hash) return;
  const hurried = waiting || busyUntil - performance.now() > burst * pause;
  if (hurried || !change("replaceState", target)) postpone(target);
}

/** Keeps the present address in the history, so that Back returns to it whatever is written next. */
export function keep() {
  flush();
  change("pushState", location.hash);
  // The next write must not wait: until it is made, the two entries cannot be told apart.
  busyUntil = Math.min(busyUntil, performance.now() + burst * pause);
}
