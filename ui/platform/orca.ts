/**
 * Workarounds for Orca, the screen reader on Linux: WebKitGTK does not tell it of some changes, and
 * it ignores others. `announce.ts` and `menu.ts` have more workarounds.
 */
import { announce } from "./announce";

/** The arena's cells are not listed, because `games/arena/map.ts` refreshes their names itself. */
const CONTROLS = "button, input, select, summary";

/**
 * Orca caches a control's name, and WebKitGTK never tells it of a change, so it would go on reading
 * "a 6" on a die that now shows 3. Changing the role and back makes WebKit report the control as a
 * new one.
 */
function refreshName(control: Element): void {
  const role = control.role;
  control.role = role ? null : "group";
  control.role = role;
}

function controlsIn(changes: MutationRecord[]): Set<Element> {
  const around = ({ target }: MutationRecord): Element | never[] =>
    (target instanceof Element ? target : target.parentElement)?.closest(CONTROLS) ?? [];
  return new Set(changes.flatMap(around));
}

/** We announce only this many rows, since the player's next key would interrupt a longer speech. */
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

/** Announces what Orca would skip about a newly focused element, and keeps shortcuts working. */
function assistOnFocus(element: Element): void {
  // Each new screen gives the focus to its heading, which Orca passes over in silence.
  if (element instanceof HTMLHeadingElement) announce(element.textContent ?? "");
  if (element instanceof HTMLTableElement) announce(...rowsInWords(element));
  // Closing a dialog can leave the focus in the toolbar. We make the toolbar a menu, so that Orca
  // lets the game's shortcuts through there too.
  const tools = element.closest(".table-tools");
  if (tools) tools.role = "menubar";
  for (const button of tools?.querySelectorAll("button") ?? []) button.role = "menuitem";
}

/** `sectionIs` says that a section has been opened or closed. */
export function accommodateOrca(sectionIs: (open: boolean) => string): void {
  /** A changed control that has the focus. Refreshing it now would make Orca lose its place. */
  let waiting: Element | null = null;
  const observer = new MutationObserver((changes) => {
    for (const control of controlsIn(changes)) {
      if (control === document.activeElement) waiting = control;
      else refreshName(control);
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
    // Orca has not been told of this focus yet, so even the focused control can be refreshed.
    for (const control of controlsIn(observer.takeRecords())) refreshName(control);
    if (waiting) refreshName(waiting);
    waiting = null;
    if (target instanceof Element) assistOnFocus(target);
  });
  const toggled = ({ target }: Event): void => {
    if (target instanceof HTMLDetailsElement) announce(sectionIs(target.open));
  };
  addEventListener("toggle", toggled, { capture: true });
}
