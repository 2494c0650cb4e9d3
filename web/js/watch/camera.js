// Which part of the tree is on the screen. The tree is measured in columns and levels.

/** @typedef {import("./layout.js").Bounds} Bounds */
/** @typedef {{x: number, y: number, zoom: number}} Pose the point in the middle, and the magnification */

/** The room for a node at a zoom of 1, in pixels. */
export const COLUMN = 136;
const LEVEL = 112;

const MAX_ZOOM = 2.5;
/** The least zoom at which following still shows the whole tree, since its boards can be read. */
const LEGIBLE = 0.78;
const MARGIN = 28;

/** @param {number} value @param {number} low @param {number} high */
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

export class Camera {
  width = 1;
  height = 1;
  /** @type {Bounds} */
  bounds = { left: 0, right: 0, depth: 0 };
  /** @type {Pose} */
  pose = { x: 0, y: 0, zoom: 1 };
  /** @type {Pose} where it is heading */
  target = { ...this.pose };

  /** Pixels for a column. */
  across(zoom = this.pose.zoom) {
    return COLUMN * zoom;
  }

  /** Pixels for a level. Search trees are far wider than deep, so levels stop shrinking once they all fit. */
  down(zoom = this.pose.zoom) {
    return Math.max(LEVEL * zoom, Math.min(LEVEL / 2, (this.height - 2 * MARGIN) / (this.bounds.depth + 1)));
  }

  /** @param {number} column */
  screenX(column) {
    return this.width / 2 + (column - this.pose.x) * this.across();
  }

  /** @param {number} level */
  screenY(level) {
    return this.height / 2 + (level - this.pose.y) * this.down();
  }

  #fittingZoom() {
    const { left, right, depth } = this.bounds;
    const wide = (this.width - MARGIN) / ((right - left + 1) * COLUMN);
    return clamp(Math.min(wide, (this.height - MARGIN) / ((depth + 1) * LEVEL)), 1e-5, 1.25);
  }

  /** Heads for a view of the whole tree. */
  fit() {
    const { left, right, depth } = this.bounds;
    this.target = { x: (left + right) / 2, y: depth / 2, zoom: this.#fittingZoom() };
  }

  /** Keeps a node in view at a legible size, and moves no more than that takes. @param {{column: number, depth: number}} node */
  follow({ column, depth }) {
    const zoom = this.#fittingZoom();
    if (zoom >= LEGIBLE) return this.fit();
    const { left, right, depth: deepest } = this.bounds;
    /** @type {(at: number, point: number, low: number, high: number, span: number) => number} */
    const track = (at, point, low, high, span) => {
      const reach = span / 2 - 0.7;
      if (high - low <= 2 * reach) return (low + high) / 2;
      const slack = Math.max(0, reach - 1);
      return clamp(clamp(at, point - slack, point + slack), low + reach, high - reach);
    };
    this.target = {
      x: track(this.target.x, column, left, right, this.width / this.across(LEGIBLE)),
      y: track(this.target.y, depth, 0, deepest, this.height / this.down(LEGIBLE)),
      zoom: LEGIBLE,
    };
  }

  /** Heads for a close look at a node. @param {{column: number, depth: number}} node */
  visit({ column, depth }) {
    this.target = { x: column, y: depth, zoom: Math.max(1, this.pose.zoom) };
  }

  /** Drags the tree by so many pixels, but never out of sight. @param {number} dx @param {number} dy */
  pan(dx, dy) {
    const { left, right, depth } = this.bounds;
    this.pose.x = clamp(this.pose.x - dx / this.across(), left, right);
    this.pose.y = clamp(this.pose.y - dy / this.down(), 0, depth);
    this.target = { ...this.pose };
  }

  /** Zooms about a point of the screen. @param {number} factor */
  zoomBy(factor, px = this.width / 2, py = this.height / 2) {
    const [across, down] = [this.across(), this.down()];
    this.pose.zoom = clamp(this.pose.zoom * factor, this.#fittingZoom() * 0.8, MAX_ZOOM);
    this.pan((px - this.width / 2) * (1 - this.across() / across), (py - this.height / 2) * (1 - this.down() / down));
  }

  /** Goes a share of the way to the target, and reports whether there is more to go. @param {number} share */
  advance(share) {
    const { pose, target } = this;
    // Easing the width of the view, not the zoom, keeps the way straight when both change.
    pose.zoom = 1 / (1 / pose.zoom + (1 / target.zoom - 1 / pose.zoom) * share);
    pose.x += (target.x - pose.x) * share;
    pose.y += (target.y - pose.y) * share;
    const pixels = Math.abs(target.x - pose.x) * this.across() + Math.abs(target.y - pose.y) * this.down();
    if (pixels > 0.3 || Math.abs(pose.zoom / target.zoom - 1) > 0.002) return true;
    this.pose = { ...target };
    return false;
  }
}
