/** Runs `work` once the next frame is painted, so that it does not delay that frame. */
export function afterPaint(work: () => void): void {
  requestAnimationFrame(() => setTimeout(work));
}
