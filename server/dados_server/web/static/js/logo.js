import { h } from "./dom.js";

/** The game's name, with each letter on a tile. */
export function logo() {
  const tiles = [..."DADOS"].map((letter, index) => h("span", { vars: { index } }, letter));
  return h("div.logo.colourful", { role: "img", "aria-label": "Dados" }, tiles);
}
