// Shows the view that the address names, loading it on first use.

import { link, read } from "./address.js";
import { el } from "./dom.js";

/** @typedef {{mount: (container: HTMLElement, params: URLSearchParams) => () => void}} View */

/** @type {Map<string, () => Promise<View>>} */
const views = new Map(
  Object.entries({
    play: () => import("./views/play.js"),
    solve: () => import("./views/solve.js"),
    watch: () => import("./views/watch.js"),
    compare: () => import("./views/compare.js"),
  }),
);

const main = /** @type {HTMLElement} */ (document.getElementById("view"));
/** @type {(() => void) | undefined} */
let unmount;
let visits = 0;

async function show() {
  const visit = ++visits;
  const { view, params } = read();
  const load = views.get(view);
  if (!load) {
    location.replace(link("play", {}));
    return;
  }
  const returning = unmount !== undefined;
  unmount?.();
  unmount = undefined;
  for (const tab of document.querySelectorAll(".masthead nav a")) {
    tab.ariaCurrent = tab.id === `nav-${view}` ? "page" : null;
    if (tab.ariaCurrent) document.title = `${tab.textContent} · slide`;
  }
  try {
    const { mount } = await load();
    if (visit !== visits) return;
    main.replaceChildren();
    if (returning) main.focus({ preventScroll: true });
    scrollTo(0, 0);
    unmount = mount(main, params);
  } catch (error) {
    console.error(error);
    const words = "This view did not load. Check the connection, or that slide serve is still running, then reload the page.";
    main.replaceChildren(el("p", { class: "notice error", role: "alert" }, words));
  }
}

addEventListener("hashchange", show);
show();
