// The player's own picture. It is read from the file in the browser, and is never sent anywhere.

import { el } from "../dom.js";
import { button } from "../widgets.js";

/**
 * The picture in use, which outlasts a visit to another view.
 * @type {import("../board/look.js").Picture | undefined}
 */
let chosen;

export const picture = () => chosen;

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

  /** @param {typeof chosen} next */
  function use(next) {
    if (chosen) URL.revokeObjectURL(chosen.url);
    chosen = next;
    remove.hidden = !chosen;
    onChange();
  }

  function clear() {
    choose.focus();
    use(undefined);
  }

  async function load() {
    const source = file.files?.[0];
    if (!source) return;
    const url = URL.createObjectURL(source);
    const image = el("img", { src: url });
    file.value = "";
    try {
      await image.decode();
      use({ url, image });
    } catch {
      URL.revokeObjectURL(url);
      onError(`This browser cannot read ${source.name} as a picture. Try a JPEG or a PNG.`);
    }
  }

  return el("div", { class: "row" }, file, choose, remove);
}
