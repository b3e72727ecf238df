/**
 * The screens that led to this one, kept in step with the browser's history, or the web view's.
 *
 * Each screen has one entry there. Once a dialog or another layer has been opened, a *spare* entry
 * follows the screen's, so that Back can close the layer. It stays when the layer is closed by other
 * means, and the next screen takes it over. The routes are kept in `sessionStorage`, since they
 * change with every step and browsers limit how often an entry may be written.
 */
import type { GameId } from "../platform/generated";
import { addressOf, parentOf, type Route, routeAt } from "../widgets/route";

export interface Stop {
  route: Route;
  scrolled: number;
}

/** What the browser keeps with each entry. */
interface Entry {
  /** Tells apart two visits to Hotseat in one tab. */
  visit: string;
  index: number;
}

export interface Stage {
  /** Shows a stop, and calls `arrived` just before it is drawn. Says why if it cannot. */
  open(stop: Stop, arrived: () => void): Promise<void>;
  topLayer(): (() => void) | undefined;
}

export function currentAddress(): string {
  return location.hash.slice(1);
}

/** A game takes the place of its set-up, its guide and the game before it, and a night that of its set-up. */
function replaces(next: Route, { screen }: Route): boolean {
  if (next.screen === "night") return screen === "set-up-night";
  const isPlayed = next.screen === "game" || next.screen === "guide";
  return isPlayed && ["set-up", "set-up-daily", "guide", "game"].includes(screen);
}

export class Router {
  private readonly visit: string;
  /** One for each of the browser's entries but the spare. */
  private stops: Stop[];
  /** The index of the stop that is shown, and that of the entry that the browser is at. */
  private shown: number;
  private entry: number;
  /** Whether the browser has been told to go back, and has not got there yet. */
  private isRewinding = false;
  /** How many stops are being opened. Meanwhile the screen lags behind the address. */
  private opening = 0;
  private kept = "";

  constructor(
    private readonly stage: Stage,
    private readonly games: GameId[],
  ) {
    const entry: Partial<Entry> | null = history.state;
    this.visit = entry?.visit ?? `${Date.now()}`;
    this.entry = entry?.index ?? 0;
    this.stops = this.recall();
    this.shown = Math.min(this.entry, this.stops.length - 1);
    const stop = this.stops[this.shown];
    if (!stop || addressOf(stop.route) !== currentAddress()) this.addTyped(this.entry);
    addEventListener("popstate", ({ state }) => this.travelled(state));
  }

  get stop(): Stop {
    return this.stops[this.shown] as Stop;
  }

  /** Shows the current stop again, as after a reload. */
  reopen(): Promise<void> {
    return this.goTo(this.shown, this.stop);
  }

  /** Going to a screen that led here is going back, or Back would lead round in circles. */
  navigate(route: Route, replacing = replaces(route, this.stop.route)): Promise<void> {
    const led = this.stops.slice(0, this.shown + 1).map((stop) => addressOf(stop.route));
    const [earlier, stop] = [led.lastIndexOf(addressOf(route)), { route, scrolled: 0 }];
    if (earlier >= 0) return this.goTo(earlier, stop);
    return this.goTo(this.shown + (replacing ? 0 : 1), stop, !replacing);
  }

  back(): Promise<void> {
    const address = addressOf(this.stop.route);
    const before = this.stops.slice(0, this.shown).map((stop) => addressOf(stop.route) !== address);
    const index = before.lastIndexOf(true);
    const stop = this.stops[index];
    return stop ? this.goTo(index, stop) : this.navigate(parentOf(this.stop.route), true);
  }

  /** Call this after each draw, and whenever a layer has opened or closed. */
  follow(route: Route): void {
    this.stop.route = route;
    this.keep();
    if (this.opening > 0 || this.isRewinding) return;
    const { shown, visit } = this;
    const address = addressOf(route);
    const url = address ? `#${address}` : location.pathname + location.search;
    const isAtSpare = this.entry === shown + 1 && this.entry >= this.stops.length;
    // A browser keeps only so many entries, and does nothing if it is sent to one that is gone.
    if (this.entry > shown && !isAtSpare && this.entry - shown < history.length) {
      this.isRewinding = true;
      history.go(shown - this.entry);
      return;
    }
    if (this.entry > shown && !isAtSpare) this.entry = shown;
    const wanted = shown + (this.stage.topLayer() ? 1 : 0);
    if (
      this.entry >= shown &&
      (history.state?.index !== this.entry || currentAddress() !== address)
    )
      history.replaceState({ visit, index: this.entry } satisfies Entry, "", url);
    while (this.entry < wanted) {
      history.pushState({ visit, index: ++this.entry } satisfies Entry, "", url);
      this.stops.length = shown + 1;
    }
  }

  private async goTo(index: number, stop: Stop, dropsLater = false): Promise<void> {
    this.opening++;
    await this.stage.open(stop, () => {
      if (dropsLater) this.stops.length = index;
      [this.stops[index], this.shown] = [stop, index];
    });
    this.opening--;
    this.follow(this.stop.route);
  }

  /** The browser has gone to another entry. A new address, typed or linked to, has no state. */
  private travelled(entry: Entry | null): void {
    const [wasRewinding, from] = [this.isRewinding, this.entry];
    this.isRewinding = false;
    this.entry = entry?.index ?? from + 1;
    const stop = this.stops[this.entry];
    if (entry && entry.visit !== this.visit) location.reload();
    else if (!entry) void this.openTyped();
    else if (wasRewinding) this.follow(this.stop.route);
    else if (this.entry === this.shown && from > this.shown) this.leftSpare();
    else if (stop) void this.goTo(this.entry, stop);
  }

  private leftSpare(): void {
    const close = this.stage.topLayer();
    if (close) close();
    else history.back();
  }

  private openTyped(): Promise<void> {
    // If the spare has been left behind, it stands for the screen that it followed.
    this.stops.length = this.shown + 1;
    while (this.stops.length < this.entry) this.stops.push({ ...this.stop });
    return this.goTo(this.entry, { route: routeAt(currentAddress(), this.games), scrolled: 0 });
  }

  /** Starts afresh from the address, which is all that is known of this entry and those before. */
  private addTyped(index: number): void {
    const route = routeAt(currentAddress(), this.games);
    const stop = (_: unknown, at: number): Stop => ({
      route: at === index ? route : parentOf(route),
      scrolled: 0,
    });
    [this.stops, this.shown] = [Array.from({ length: index + 1 }, stop), index];
  }

  private keep(): void {
    const text = JSON.stringify(this.stops);
    try {
      if (text !== this.kept) sessionStorage.setItem(`routes-${this.visit}`, text);
    } catch {
      // Where storage is refused, a reload has only the address to go by.
    }
    this.kept = text;
  }

  private recall(): Stop[] {
    try {
      return JSON.parse(sessionStorage.getItem(`routes-${this.visit}`) ?? "[]");
    } catch {
      return [];
    }
  }
}
