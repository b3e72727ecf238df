/** Keeps the browser's address and history in step with the screens, both ways. */
import { PositionEditor } from "../analysis/editor";
import { AnalysisScreen, diagramAt } from "../analysis/screen";
import { ReviewScreen } from "../coach/review";
import type { App } from "../frame/app";
import { Home } from "../frame/home";
import { NightSetup } from "../frame/night-setup";
import { SetupScreen } from "../frame/setup";
import { Table } from "../frame/table";
import { resetTheme } from "../frame/window-keys";
import { NightScreen } from "../night/screen";
import { PracticeScreen } from "../practice/screen";
import { History } from "../saved/history";
import { Replay } from "../saved/replay";
import { StatisticsScreen } from "../saved/statistics";
import { commands } from "../shared/commands";
import { asFailure } from "../shared/failure";
import type { GameId } from "../shared/game";
import { setups } from "../shared/settings";
import { closeDialogs, tellFailure } from "../widgets/dialog";
import type { Screen } from "../widgets/screen";

/** What the browser keeps for us with each entry of its history, even over a reload. */
interface Entry {
  /** The addresses of Hotseat's entries up to this one, the first one first. */
  trail: string[];
  /**
   * A game is not saved until someone has moved. So that a reload can begin it again, its entry has
   * the address that launched it, or else the game whose remembered set-up did.
   */
  launch?: string | undefined;
  game?: GameId | undefined;
}

/** How long to wait for the browser to go back. It does nothing if it has dropped the entry. */
const REWIND_MS = 1000;

export function currentAddress(): string {
  return location.hash.slice(1);
}

export class Router {
  private entry: Entry = history.state ?? { trail: [currentAddress()] };
  /** The screen that is showing, and the one that the current entry was written for. */
  private screen: Screen | undefined;
  private entered: Screen | undefined;
  /** The screens on the trail, so that Back finds History's filter and scrolling as they were. */
  private readonly visited = new Map<string, Screen>();
  /** How many addresses are being opened. Meanwhile the screen lags behind the address. */
  private opening = 0;
  private rewindTimer: number | undefined;

  constructor(private readonly app: App) {
    addEventListener("popstate", ({ state }) => {
      this.entry = state ?? { trail: [...this.entry.trail, currentAddress()] };
      if (this.rewindTimer !== undefined) this.endRewind();
      // While a screen without an address halts the app, it is `open` that ends the halt.
      else if (this.screen?.address !== undefined) void this.open();
    });
  }

  /** Shows what the address names. `afresh` is for a new session, as after a reload. */
  async open(afresh = false): Promise<void> {
    closeDialogs();
    if (afresh) this.visited.clear();
    this.opening++;
    await this.follow(currentAddress(), afresh).catch(tellFailure);
    if (this.screen?.address === undefined) await this.app.show(new Home(this.app));
    if (--this.opening === 0) this.write("replaceState");
  }

  drawn(screen: Screen): void {
    this.screen = screen;
    if (this.opening === 0 && this.rewindTimer === undefined) this.keepInStep();
  }

  private async follow(address: string, afresh: boolean): Promise<void> {
    const { app } = this;
    const [place, id = ""] = address.split("/");
    const screen = this.visited.get(address) ?? this.screenAt(place, id);
    if (screen) await app.show(screen);
    else if (place === "game") await this.resume(id, afresh);
    else if (place === "default-theme") await resetTheme().then(() => app.draw());
    else await this.launch(address);
  }

  private screenAt(place: string | undefined, id: string): Screen | undefined {
    const { app } = this;
    const leave = (otherwise: () => void): void =>
      this.entry.trail.length > 1 ? history.back() : otherwise();
    const back = (): void => leave(() => app.history());
    const listing = app.listings.find(({ game }) => game === id);
    if (place === "") return new Home(app);
    if (place === "history") return new History(app);
    if (place === "statistics") return new StatisticsScreen(app);
    if (place === "replay") return new Replay(app, id, back);
    if (place === "review") return new ReviewScreen(app, id, back);
    if (place === "practice") return new PracticeScreen(app);
    if (place === "position")
      return new AnalysisScreen(app, diagramAt(id), () => leave(() => app.practice()));
    if (place === "set-up" && id === "position")
      return new PositionEditor(app, null, () => app.practice());
    if (place === "night") return new NightScreen(app, id);
    if (place === "set-up" && id === "night") return new NightSetup(app);
    return place === "set-up" && listing ? new SetupScreen(app, listing.game, listing) : undefined;
  }

  private async launch(address: string): Promise<void> {
    await this.app.openTable(await commands.startAt(address));
    this.entry.launch = address;
  }

  private async resume(id: string, afresh: boolean): Promise<void> {
    try {
      await this.app.openTable(await commands.resume(id));
    } catch (thrown) {
      const { launch, game } = this.entry;
      const setup = game && setups()[game];
      if (!afresh || asFailure(thrown).kind !== "no-such-game") throw thrown;
      if (launch) await this.launch(launch);
      else if (setup) await this.app.start(setup);
      else throw thrown;
    }
  }

  private keepInStep(): void {
    const { screen, entered, entry } = this;
    if (screen?.address === undefined) return;
    const steps = entry.trail.length - 1 - entry.trail.lastIndexOf(screen.address);
    if (steps === 0) {
      if (screen !== entered) this.write("replaceState");
    } else if (steps < entry.trail.length) {
      // Returning to an earlier screen is going back, or Back would lead round in circles.
      this.rewindTimer = window.setTimeout(() => {
        this.write("replaceState");
        this.endRewind();
      }, REWIND_MS);
      history.go(-steps);
    } else {
      // A rematch takes its game's entry, and a game or a night takes its set-up's.
      const replaces =
        screen === entered ||
        (entered instanceof SetupScreen && screen instanceof Table) ||
        (entered instanceof NightSetup && screen instanceof NightScreen);
      this.write(replaces ? "replaceState" : "pushState");
    }
  }

  private endRewind(): void {
    clearTimeout(this.rewindTimer);
    this.rewindTimer = undefined;
    this.keepInStep();
  }

  private write(how: "pushState" | "replaceState"): void {
    const { screen, entry } = this;
    if (screen?.address === undefined) return;
    const replaces = how === "replaceState";
    const trail = [...(replaces ? entry.trail.slice(0, -1) : entry.trail), screen.address];
    const game = screen instanceof Table ? screen.game : undefined;
    this.entry = { trail, game, launch: replaces ? entry.launch : undefined };
    this.entered = screen;
    // A game is loaded again instead, since another may have been started in its place.
    if (!game) this.visited.set(screen.address, screen);
    for (const address of this.visited.keys()) {
      if (!trail.includes(address)) this.visited.delete(address);
    }
    const url = screen.address ? `#${screen.address}` : location.pathname + location.search;
    history[how](this.entry, "", url);
  }
}
