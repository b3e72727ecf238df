/**
 * Makes up for what Orca, the screen reader on Linux, is not told by WebKitGTK or does not say.
 * `announce.ts` and `menu.ts` have the other two parts of this.
 */
import { announce } from "../shared/announce";
import { t } from "../shared/words";

/** The map looks after its own cells. */
const CONTROLS = "button, input, select, summary";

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

/** A longer table would be cut short by the listener's next key in any case. */
const ROWS_READ = 30;

/** Each row as a sentence, with every figure after the head of its column. */
function rowsInWords({ rows }: HTMLTableElement): string[] {
  const [heads = [], ...body] = [...rows]
    .slice(0, ROWS_READ + 1)
    .map(({ cells }) => Array.from(cells, (cell) => cell.textContent?.trim() ?? ""));
  return body.map(([name, ...figures]) => {
    const named = figures.flatMap((figure, i) => (figure ? `${heads[i + 1]} ${figure}` : []));
    return `${name}: ${named.join(", ")}`;
  });
}

/** Does for an element that takes the focus what Orca would leave undone. */
function greet(element: Element): void {
  // Each new screen gives the focus to its heading, which Orca passes over in silence.
  if (element instanceof HTMLHeadingElement) announce(element.textContent ?? "");
  if (element instanceof HTMLTableElement) announce(...rowsInWords(element));
  // The game's keys must also work from the bar above the board, where a dialog leaves the focus.
  const tools = element.closest(".table-tools");
  if (tools) tools.role = "menubar";
  for (const button of tools?.querySelectorAll("button") ?? []) button.role = "menuitem";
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
    if (target instanceof Element) greet(target);
  });
  const toggled = ({ target }: Event): void => {
    if (target instanceof HTMLDetailsElement)
      announce(t(target.open ? "section-open" : "section-closed"));
  };
  addEventListener("toggle", toggled, { capture: true });
}
