/**
 * Moves the focus for a key press. After a click, WebKit would otherwise take it that the player
 * is using the mouse, and draw no ring around an element that a script has focused.
 */
export function focusByKey(element: HTMLElement | null | undefined): void {
  element?.focus({ focusVisible: true } as FocusOptions);
}

/**
 * Moves the focus without scrolling. Until the first press a browser draws a ring around it, which
 * on a touch screen is only noise.
 */
export function focusForThePlayer(element: HTMLElement | undefined): void {
  const untouched = navigator.userActivation?.hasBeenActive === false;
  const ring = untouched && matchMedia("(pointer: coarse)").matches ? { focusVisible: false } : {};
  element?.focus({ preventScroll: true, ...ring });
}
