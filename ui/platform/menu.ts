/**
 * The controls that make moves are `menuitem`s in a `menu`, not plain buttons. This is because Orca
 * 43 intercepts letters and digits (`H` goes to the next heading) unless the focus is on a menu
 * item, a list or a text field. It also says nothing when a grid's cell takes the focus.
 */
import { focusByKey } from "./focus";

const STEPS: Record<string, number> = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };

/** Moves the focus within its menu for an arrow key. Returns whether it did. */
export function stepThroughMenu(key: string): boolean {
  const [step, focused] = [STEPS[key], document.activeElement];
  const menu = focused?.closest('[role="menu"]');
  if (!step || !menu) return false;
  const items = [...menu.querySelectorAll<HTMLElement>('[role="menuitem"]')];
  focusByKey(items.at((items.indexOf(focused as HTMLElement) + step) % items.length));
  return true;
}
