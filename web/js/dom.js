// Helpers for building the page. Text always goes in as text, never as markup.

/** @typedef {Node | string | number | false | null | undefined} Child */

/**
 * Makes an element. A prop sets the element's property of that name (such as onclick, value or
 * disabled) if it has one, and otherwise an attribute (such as class, for or aria-label).
 * Null and undefined props are skipped, and so are such children and false.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown> | null} [props]
 * @param {...(Child | Child[])} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function el(tag, props, ...children) {
  const node = document.createElement(tag);
  fill(node, ...children);
  for (const [name, value] of Object.entries(props ?? {})) {
    if (value === null || value === undefined) continue;
    if (!(name in node && Reflect.set(node, name, value))) node.setAttribute(name, String(value));
  }
  return node;
}

/**
 * Replaces an element's children, skipping the same ones as el.
 * @param {Element} node
 * @param {...(Child | Child[])} children
 */
export function fill(node, ...children) {
  const kept = children.flat().filter((child) => child || child === 0);
  node.replaceChildren(...kept.map((child) => (child instanceof Node ? child : String(child))));
}

/**
 * Has a screen reader say the text.
 * @param {string} text
 */
export function announce(text) {
  document.getElementById("announcer")?.replaceChildren(el("p", null, text));
}
