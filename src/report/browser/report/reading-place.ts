// Where the reader is in a text that scrolls, and how a mark is brought before their eyes.

interface Frame {
  top: number;
  bottom: number;
}

/** In pixels: a mark should show with a few lines around it. */
const CONTEXT = 96;

/** The part of the text that is on the screen, or all of it where too little is. */
function frameOf(scroller: HTMLElement): Frame {
  const whole = scroller.getBoundingClientRect();
  const seen = { top: Math.max(0, whole.top), bottom: Math.min(innerHeight, whole.bottom) };
  return seen.bottom - seen.top >= CONTEXT ? seen : whole;
}

/** -1 for a mark above what the reader sees, 0 for one in view, and 1 for one below. */
export function sideOf(mark: HTMLElement, scroller: HTMLElement): number {
  const frame = frameOf(scroller);
  // Measuring a mark in a far block would lay that block out, and move the text.
  const block = (mark.closest("div") as HTMLElement).getBoundingClientRect();
  const { top, bottom } = block.bottom < frame.top || block.top > frame.bottom ? block : mark.getBoundingClientRect();
  return top < frame.top ? -1 : bottom > frame.bottom ? 1 : 0;
}

/** Scrolls the text, and the page only as far as it must: `scrollIntoView` would move it from under the finger. */
export function reveal(mark: HTMLElement, scroller: HTMLElement): void {
  // A block's height is a guess until it is laid out, so the blocks that will come into view are laid out first.
  const block = mark.closest("div");
  for (const near of [block?.previousElementSibling, block, block?.nextElementSibling]) near?.classList.remove("far");
  if (sideOf(mark, scroller) !== 0) {
    const { top, bottom } = frameOf(scroller);
    scroller.scrollTop += mark.getBoundingClientRect().top - top - (bottom - top) / 3;
  }
  const hidden = mark.getBoundingClientRect().bottom - innerHeight;
  if (hidden > 0) scrollBy(0, hidden + CONTEXT);
}
