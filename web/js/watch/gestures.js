// Pan and zoom by mouse, finger and keyboard.

/**
 * @typedef {object} Handlers Points are in pixels from the element's corner.
 * @property {(dx: number, dy: number) => void} pan
 * @property {(factor: number, x?: number, y?: number) => void} zoom
 * @property {(x: number, y: number) => void} tap
 */

const TAP_SLOP = 6;
/** @type {Record<string, [number, number]>} */
const PAN_KEYS = { ArrowLeft: [80, 0], ArrowRight: [-80, 0], ArrowUp: [0, 80], ArrowDown: [0, -80] };
/** @type {Record<string, number>} */
const ZOOM_KEYS = { "+": 1.4, "=": 1.4, "-": 1 / 1.4 };

/** @param {HTMLElement} element @param {Handlers} on */
export function listenForGestures(element, on) {
  /** @type {Map<number, {x: number, y: number}>} */
  const pointers = new Map();
  let travelled = 0;

  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    element.setPointerCapture(event.pointerId);
    travelled = pointers.size ? Infinity : 0;
    pointers.set(event.pointerId, { x: event.offsetX, y: event.offsetY });
  });
  element.addEventListener("pointermove", (event) => {
    const from = pointers.get(event.pointerId);
    if (!from) return;
    const to = { x: event.offsetX, y: event.offsetY };
    const other = [...pointers.values()].find((point) => point !== from);
    pointers.set(event.pointerId, to);
    travelled += Math.hypot(to.x - from.x, to.y - from.y);
    if (travelled < TAP_SLOP) return;
    on.pan((to.x - from.x) / pointers.size, (to.y - from.y) / pointers.size);
    if (other) {
      const [before, after] = [from, to].map(({ x, y }) => Math.max(1, Math.hypot(x - other.x, y - other.y)));
      on.zoom(after / before, (to.x + other.x) / 2, (to.y + other.y) / 2);
    }
  });
  element.addEventListener("pointerup", (event) => {
    if (pointers.delete(event.pointerId) && travelled < TAP_SLOP) on.tap(event.offsetX, event.offsetY);
  });
  element.addEventListener("pointercancel", (event) => pointers.delete(event.pointerId));

  // The wheel scrolls the page until the tree has the focus. A pinch on a touchpad arrives with Ctrl.
  element.addEventListener(
    "wheel",
    (event) => {
      if (!event.ctrlKey && document.activeElement !== element) return;
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 4 : 1);
      on.zoom(Math.exp(-Math.max(-150, Math.min(150, pixels)) / 400), event.offsetX, event.offsetY);
    },
    { passive: false },
  );

  element.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key in PAN_KEYS) on.pan(...PAN_KEYS[event.key]);
    else if (event.key in ZOOM_KEYS) on.zoom(ZOOM_KEYS[event.key]);
    else return;
    event.preventDefault();
  });
}
