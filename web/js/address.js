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

/** Returns the view that the address names, if any, and its parameters. */
export function read() {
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

/**
 * Replaces the address without adding to the history, unless the user has left the view.
 * @param {string} view
 * @param {Params} params
 */
export function write(view, params) {
  if (read().view !== view) return;
  const target = link(view, params);
  document.getElementById(`nav-${view}`)?.setAttribute("href", target);
  try {
    history.replaceState(null, "", target);
  } catch {
    // Safari refuses more than a few changes a second; a later one catches up.
  }
}
