// Draws one frame of the tree. Only what is on the screen is drawn, and in no more detail than can be seen.

import { COLUMN } from "./camera.js";
import { drawBoard } from "./thumbnail.js";
import { short } from "./words.js";

/** @typedef {import("./camera.js").Camera} Camera */
/** @typedef {import("./trace.js").TreeNode} TreeNode */

/**
 * @typedef {object} Scene
 * @property {number} step
 * @property {TreeNode[]} nodes
 * @property {TreeNode} current
 * @property {Set<TreeNode>} path
 * @property {TreeNode} [picked] a node that the user asked to see
 */

/** A node's card at a zoom of 1, in pixels. */
export const CARD = { width: 124, height: 80 };
/** Below these zooms cards lose their text, and then become dots. */
const TEXT_ZOOM = 0.5;
const CARD_ZOOM = 0.22;
/** Below this one, edges fade so as not to hide the dots. */
const CROWDED_ZOOM = 0.04;

/**
 * @param {CanvasRenderingContext2D} pen @param {Camera} camera @param {Scene} scene
 * @param {import("./thumbnail.js").Look} look
 */
export function paint(pen, camera, scene, look) {
  const { palette } = look;
  const { zoom } = camera.pose;
  const cards = zoom >= CARD_ZOOM;
  pen.clearRect(0, 0, camera.width, camera.height);

  const reach = cards ? (CARD.height * zoom) / 2 : 0;
  pen.globalAlpha = zoom < CROWDED_ZOOM ? 0.5 : 1;
  drawEdges(pen, camera, cards ? scene.nodes : thinned(scene.nodes, camera), reach, palette["border-strong"], 1);
  pen.globalAlpha = 1;
  drawEdges(pen, camera, scene.path, reach, palette.highlight, Math.max(2, 3 * zoom));

  const margin = CARD.width * zoom;
  const visible = scene.nodes.filter((node) => {
    const [x, y] = [camera.screenX(node.x), camera.screenY(node.depth)];
    return x > -margin && x < camera.width + margin && y > -margin && y < camera.height + margin;
  });
  if (cards) for (const node of visible) drawCard(pen, camera, node, scene, look);
  else drawDots(pen, camera, visible, scene, palette);
}

/** Keeps one of the nodes that fall on the same two pixels. @param {TreeNode[]} nodes @param {Camera} camera */
function thinned(nodes, camera) {
  const levels = camera.bounds.depth + 1;
  const across = camera.across() / 2;
  if (across >= 1) return nodes;
  const taken = new Set();
  return nodes.filter(({ x, depth }) => {
    const place = Math.round(x * across) * levels + depth;
    return !taken.has(place) && taken.add(place);
  });
}

/**
 * Joins each node to its parent.
 * @param {CanvasRenderingContext2D} pen @param {Camera} camera @param {Iterable<TreeNode>} nodes
 * @param {number} reach from a node's middle to its edge @param {string} colour @param {number} width
 */
function drawEdges(pen, camera, nodes, reach, colour, width) {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.beginPath();
  let count = 0;
  for (const { parent, x, depth } of nodes) {
    if (!parent) continue;
    const [x0, y0] = [camera.screenX(parent.x), camera.screenY(depth - 1) + reach];
    const [x1, y1] = [camera.screenX(x), camera.screenY(depth) - reach];
    if (y1 < 0 || y0 > camera.height || Math.max(x0, x1) < 0 || Math.min(x0, x1) > camera.width) continue;
    pen.moveTo(x0, y0);
    if (reach) pen.bezierCurveTo(x0, y0 + (y1 - y0) * 0.8, x1, y1 - (y1 - y0) * 0.8, x1, y1);
    else pen.lineTo(x1, y1);
    // One path with thousands of crossings is far slower to draw than many small ones.
    if (++count % 64 === 0) {
      pen.stroke();
      pen.beginPath();
    }
  }
  pen.stroke();
}

/**
 * @param {CanvasRenderingContext2D} pen @param {Camera} camera @param {TreeNode[]} nodes @param {Scene} scene
 * @param {import("./palette.js").Palette} palette
 */
function drawDots(pen, camera, nodes, { step, path, current }, palette) {
  const size = Math.min(14, Math.max(3, COLUMN * camera.pose.zoom * 0.7));
  /** @type {(node: TreeNode, side: number) => void} */
  const dot = (node, side) => {
    const [x, y] = [camera.screenX(node.x) - side / 2, camera.screenY(node.depth) - side / 2];
    if (side < 5) return pen.fillRect(x, y, side, side);
    pen.beginPath();
    pen.roundRect(x, y, side, side, side * 0.3);
    pen.fill();
  };
  const colours = { dropped: palette.border, closed: palette["border-strong"], open: palette.accent };
  for (const [state, colour] of Object.entries(colours)) {
    pen.fillStyle = colour;
    const alike = nodes.filter((node) => node.stateAt(step) === state);
    for (const node of thinned(alike, camera)) dot(node, size);
  }
  pen.fillStyle = palette.highlight;
  for (const node of nodes) if (path.has(node)) dot(node, Math.max(size, 6));
  pen.strokeStyle = palette.warm;
  pen.lineWidth = 2;
  pen.beginPath();
  pen.arc(camera.screenX(current.x), camera.screenY(current.depth), size / 2 + 7, 0, 2 * Math.PI);
  pen.stroke();
}

/**
 * @param {CanvasRenderingContext2D} pen @param {Camera} camera @param {TreeNode} node @param {Scene} scene
 * @param {import("./thumbnail.js").Look} look
 */
function drawCard(pen, camera, node, { step, path, current, picked }, look) {
  const { palette } = look;
  const { zoom } = camera.pose;
  const [width, height] = [CARD.width * zoom, CARD.height * zoom];
  const [left, top] = [camera.screenX(node.x) - width / 2, camera.screenY(node.depth) - height / 2];
  const state = node.stateAt(step);
  const plain = state === "open" ? palette.accent : palette["border-strong"];

  pen.beginPath();
  pen.roundRect(left, top, width, height, 10 * zoom);
  pen.fillStyle = node === current ? palette["warm-soft"] : palette[state === "open" ? "accent-soft" : "surface"];
  pen.fill();
  pen.strokeStyle = node === picked ? palette.text : path.has(node) ? palette.highlight : plain;
  pen.lineWidth = node === current || node === picked ? 3 : path.has(node) ? 2 : 1;
  if (state === "dropped") pen.setLineDash([4, 4]);
  pen.stroke();
  pen.setLineDash([]);

  pen.globalAlpha = state === "dropped" && node !== current ? 0.5 : 1;
  drawBoard(pen, node.board, left + 7 * zoom, top + 7 * zoom, 66 * zoom, look);
  pen.globalAlpha = 1;
  if (zoom < TEXT_ZOOM) return;

  /** @type {(line: number, name: string, value: string, colour: string, weight: number) => void} */
  const label = (line, name, value, colour, weight) => {
    const y = top + (15.5 + 16.5 * line) * zoom;
    pen.font = `${weight} ${Math.round(13 * zoom)}px ${palette.font}`;
    pen.fillStyle = colour;
    pen.textAlign = "left";
    pen.fillText(name, left + 80 * zoom, y, 38 * zoom);
    pen.textAlign = "right";
    pen.fillText(value, left + 116 * zoom, y, 26 * zoom);
  };
  const kept = state !== "dropped";
  label(0, node.id < 0 ? "repeat" : `#${node.id}`, "", kept ? palette.accent : palette.muted, kept ? 650 : 400);
  label(1, "g", short(node.g), palette.muted, 400);
  label(2, "h", short(node.h), palette.muted, 400);
  const f = node.fAt(step);
  label(3, "f", short(f), f !== node.f ? palette.warm : kept ? palette.text : palette.muted, 700);

  const ranks = node.ranksAt(step);
  const order = ranks.length > 2 ? `${ranks[0]} … ${ranks.at(-1)}` : ranks.join(", ");
  if (order) drawTag(pen, order, left + 12 * zoom, top - 3 * zoom, zoom, palette.text, palette);
  const backedUp = f !== node.f && `f ${short(node.f)} → ${short(f)}`;
  if (backedUp) drawTag(pen, backedUp, left + 94 * zoom, top + height + 3 * zoom, zoom, palette.warm, palette);
}

/**
 * Draws a few words on a pill, centred on a point of a card's edge.
 * @param {CanvasRenderingContext2D} pen @param {string} words @param {number} x @param {number} y @param {number} zoom
 * @param {string} colour @param {import("./palette.js").Palette} palette
 */
function drawTag(pen, words, x, y, zoom, colour, palette) {
  pen.font = `700 ${Math.round(12 * zoom)}px ${palette.font}`;
  const height = 18 * zoom;
  const width = Math.max(height, pen.measureText(words).width + 10 * zoom);
  pen.beginPath();
  pen.roundRect(x - width / 2, y - height / 2, width, height, height / 2);
  pen.fillStyle = colour;
  pen.fill();
  pen.fillStyle = palette.surface;
  pen.textAlign = "center";
  pen.fillText(words, x, y + zoom / 2);
}
