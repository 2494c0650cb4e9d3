// The player's own picture. It is read from the file in the browser, and is never sent anywhere.

import { el } from "../dom.js";
import { button } from "../widgets.js";
import { storedPicture, storePicture } from "./store.js";

/**
 * The picture in use, which outlasts a visit to another view.
 * @type {import("../board/look.js").Picture | undefined}
 */
let chosen;

export const picture = () => chosen;

/** @param {Blob} source */
async function decode(source) {
  const url = URL.createObjectURL(source);
  const image = el("img", { src: url });
  try {
    await image.decode();
    return { url, image };
  } catch {
    URL.revokeObjectURL(url);
    return undefined;
  }
}

/** Takes up the picture of an earlier visit, if there is one and the browser still has it. */
async function restore() {
  const source = await storedPicture().catch(() => undefined);
  const stored = source && (await decode(source));
  chosen ??= stored;
}

const restored = restore();

/**
 * Makes the buttons that choose and remove the picture.
 * @param {() => void} onChange
 * @param {(error: unknown) => void} onError
 */
export function pictureControls(onChange, onError) {
  const file = el("input", { id: "play-picture-file", type: "file", accept: "image/*", hidden: true, onchange: load });
  const choose = button("play-picture", () => file.click(), "Use a picture");
  const remove = button("play-picture-remove", clear, "Remove");
  remove.hidden = !chosen;
  restored.then(() => chosen && remove.hidden && use(chosen));

  /** @param {typeof chosen} next */
  function use(next) {
    if (chosen && chosen !== next) URL.revokeObjectURL(chosen.url);
    chosen = next;
    remove.hidden = !chosen;
    onChange();
  }

  function clear() {
    choose.focus();
    use(undefined);
    storePicture(undefined).catch(() => {}); // A browser that refuses this has stored nothing.
  }

  async function load() {
    const source = file.files?.[0];
    if (!source) return;
    file.value = "";
    const next = await decode(source);
    if (!next) return onError(`This browser cannot read ${source.name} as a picture. Try a JPEG or a PNG.`);
    const stored = await storePicture(source).then(() => true, () => false);
    use(next);
    if (!stored) onError("This browser will not store the picture, so a reload will drop it.");
  }

  return el("div", { class: "row" }, file, choose, remove);
}
