// The page's state, held in the address as #/VIEW?key=value&... (docs/page.md).

/** @typedef {URLSearchParams | Record<string, string>} Params */

/** Returns the view that the address names, if any, and its parameters. */
export function read() {
  const [, view = "", query = ""] = /^#\/([^?]*)\??(.*)$/.exec(location.hash) ?? [];
  return { view, params: new URLSearchParams(query) };
}

/**
 * Returns the link to a view. Empty values are left out, and boards stay readable.
 * @param {string} view
 * @param {Params} params
 */
export function link(view, params) {
  const given = [...new URLSearchParams(params)].filter(([, value]) => value !== "");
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
