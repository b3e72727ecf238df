/**
 * Moves the focus for a key press. After a click, WebKit would otherwise take it that the player
 * is using the mouse, and draw no ring around an element that a script has focused.
 */
export function focusByKey(element: HTMLElement | null | undefined): void {
  element?.focus({ focusVisible: true } as FocusOptions);
}
