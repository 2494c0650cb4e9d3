// The style sheet's colours, in a form that a canvas accepts.

const NAMES = /** @type {const} */ ([
  "surface",
  "sunken",
  "border",
  "border-strong",
  "text",
  "muted",
  "accent",
  "accent-soft",
  "warm",
  "warm-soft",
  "highlight",
]);

/** @typedef {Record<(typeof NAMES)[number] | "font", string>} Palette */

/** Resolves the tokens for the present theme. @returns {Palette} */
export function readPalette() {
  const probe = document.body.appendChild(document.createElement("span"));
  const colours = NAMES.map((name) => {
    probe.style.color = `var(--${name})`;
    return [name, getComputedStyle(probe).color];
  });
  const font = getComputedStyle(probe).fontFamily;
  probe.remove();
  return { ...Object.fromEntries(colours), font };
}
