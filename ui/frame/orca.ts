/**
 * Makes up for what Orca, the screen reader on Linux, is not told by WebKitGTK or does not say.
 * `announce.ts` and `menu.ts` have the other two parts of this.
 */
import { announce } from "../shared/announce";

const CONTROLS = 'button, input, select, summary, [role="menuitem"]';

/**
 * Orca remembers a control's name, and WebKitGTK never tells it of a change, so it would go on
 * reading "a 6" on a die that now shows 3. A change of role makes WebKit introduce the control
 * afresh.
 */
function reintroduce(control: Element): void {
  const role = control.role;
  control.role = role ? null : "group";
  control.role = role;
}

function controlsIn(changes: MutationRecord[]): Set<Element> {
  const around = ({ target }: MutationRecord): Element | never[] =>
    (target instanceof Element ? target : target.parentElement)?.closest(CONTROLS) ?? [];
  return new Set(changes.flatMap(around));
}

export function accommodateOrca(): void {
  /** A control that Orca is on has to wait until the focus leaves, or Orca would lose its place. */
  let waiting: Element | null = null;
  const observer = new MutationObserver((changes) => {
    for (const control of controlsIn(changes)) {
      if (control === document.activeElement) waiting = control;
      else reintroduce(control);
    }
  });
  const names = {
    subtree: true,
    characterData: true,
    childList: true,
    attributeFilter: ["aria-label"],
  };
  observer.observe(document.body, names);

  addEventListener("focusin", ({ target }) => {
    // Orca has yet to hear of this focus, so the control that takes it need not wait.
    for (const control of controlsIn(observer.takeRecords())) reintroduce(control);
    if (waiting) reintroduce(waiting);
    waiting = null;
    // Each new screen gives the focus to its heading, which Orca passes over in silence.
    if (target instanceof HTMLHeadingElement) announce(target.textContent ?? "");
  });
}
