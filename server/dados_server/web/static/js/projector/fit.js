// Text for the back of the room: it is as large as its box allows, whatever the window.

const SMALLEST_PX = 8;

/** Sets the font of each `.fit` box. Its `--largest` is a share of the window's height, in %. */
export function fitText() {
  for (const box of document.querySelectorAll(".fit")) {
    if (!(box instanceof HTMLElement)) continue;
    const share = Number(getComputedStyle(box).getPropertyValue("--largest"));
    let [fits, tooLarge] = [SMALLEST_PX, Math.round((share * innerHeight) / 100) + 1];
    while (tooLarge - fits > 1) {
      const size = Math.floor((fits + tooLarge) / 2);
      box.style.fontSize = `${size}px`;
      if (overflows(box)) tooLarge = size;
      else fits = size;
    }
    box.style.fontSize = `${fits}px`;
  }
}

/** @param {Element} box */
function overflows(box) {
  return box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight;
}
