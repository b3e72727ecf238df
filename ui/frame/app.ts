/** Shows one screen at a time, and routes the keyboard to it. */

import { render } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { PositionEditor } from "../analysis/editor";
import { AnalysisScreen } from "../analysis/screen";
import { showShortcuts } from "../board/shortcuts";
import { ReviewScreen } from "../coach/review";
import { NightScreen } from "../night/screen";
import { PracticeScreen } from "../practice/screen";
import { tellBadFile } from "../saved/entry";
import { History } from "../saved/history";
import { StatisticsScreen } from "../saved/statistics";
import { afterPaint } from "../shared/after-paint";
import { commands, rustIsReady } from "../shared/commands";
import { focusForThePlayer } from "../shared/focus";
import { type GameId, stateOf } from "../shared/game";
import type {
  AppEvent,
  Boot,
  Diagram,
  HistoryFilter,
  Listing,
  NewGame,
  NightView,
  Opened,
  Snapshot,
} from "../shared/generated";
import { keyName } from "../shared/keys";
import { stepThroughMenu } from "../shared/menu";
import { rememberSetup } from "../shared/settings";
import { allowSound } from "../shared/sound";
import { countDraw, emptyStyleCache } from "../shared/style-cache";
import { IN_BROWSER } from "../shared/system";
import { wheelTextSize } from "../shared/text-size";
import { t } from "../shared/words";
import { applyMode, systemIsDark } from "../theme/theme";
import { onDialogChange, redrawDialogs, tell, tellFailure } from "../widgets/dialog";
import { Pace } from "../widgets/pace";
import type { Frame, Screen } from "../widgets/screen";
import { toggleSound } from "../widgets/settings-buttons";
import { Home } from "./home";
import { NightSetup } from "./night-setup";
import { askBeforeQuitting } from "./quitting";
import { SavingStatus } from "./saving-status";
import { showSettings } from "./settings";
import { SetupScreen } from "./setup";
import { Table } from "./table";
import { isTyping, windowKey } from "./window-keys";

export class App implements Frame {
  readonly version: string;
  readonly listings: Listing[];
  readonly pace = new Pace();
  readonly saving = new SavingStatus();
  /** Called after each draw, for a browser to keep its address in step. */
  onDraw: ((screen: Screen) => void) | undefined;
  homeNote = (): unknown => null;
  private screen: Screen | null = null;
  private table: Screen | null = null;
  /** The screen last asked for, which may still be loading. */
  private wanted: Screen | null = null;
  /** How far each screen was scrolled when it was left. */
  private readonly scrolled = new WeakMap<Screen, number>();

  constructor(
    private readonly root: HTMLElement,
    boot: Pick<Boot, "version" | "listings">,
  ) {
    this.version = boot.version;
    this.listings = boot.listings;
    systemIsDark.addEventListener("change", () => {
      applyMode();
      this.draw();
    });
    addEventListener("keydown", (event) => this.key(event));
    addEventListener("wheel", (event) => this.wheel(event), { passive: false });
    addEventListener("click", (event) => this.pace.click(event), { capture: true });
    onDialogChange(() => this.pace.guardDialog());
    addEventListener("contextmenu", (event) => {
      if (!IN_BROWSER && !(event.target instanceof HTMLInputElement)) event.preventDefault();
    });
  }

  /**
   * Shows the first screen. `events` are those that Rust queued before the UI began to listen. If
   * one of them opens a game, that is shown instead of Home.
   */
  async open(events: AppEvent[]): Promise<void> {
    for (const event of events) this.onEvent(event);
    if (!this.wanted) await this.show(new Home(this));
  }

  onEvent(event: AppEvent): void {
    if (event.kind === "saving") this.saving.update(event.unsaved);
    else if (event.kind === "notice") this.saving.notice(event.notice);
    else if (event.kind === "replaced") void tell(t("replaced-title"), t("replaced-text", event));
    else if (event.kind === "unsaved-on-quit") void askBeforeQuitting(event.games);
    else this.opened(event.opened);
  }

  draw(): void {
    countDraw();
    this.saving.draw();
    render(keyed(this.screen, this.screen?.render()), this.root);
    const focused = document.activeElement;
    if (!focused || focused === document.body) {
      const offered = this.root.querySelectorAll<HTMLElement>("[data-focus]");
      focusForThePlayer(offered[offered.length - 1]);
    }
    if (this.screen) this.onDraw?.(this.screen);
  }

  async show(screen: Screen): Promise<void> {
    this.pace.guardLastClick();
    this.wanted = screen;
    try {
      const loading = screen.load?.();
      if (screen.drawsEarly && !rustIsReady()) loading?.then(() => this.draw(), tellFailure);
      else if (loading) await loading;
    } catch (thrown) {
      return tellFailure(thrown);
    }
    if (this.wanted !== screen) return;
    if (this.screen) this.scrolled.set(this.screen, this.root.scrollTop);
    this.screen?.shown?.(false);
    this.screen = screen;
    screen.shown?.(true);
    this.draw();
    this.root.scrollTop = this.scrolled.get(screen) ?? 0;
    emptyStyleCache();
  }

  home(): void {
    void this.show(new Home(this));
  }

  history(filter?: HistoryFilter): void {
    void this.show(new History(this, filter));
  }

  statistics(): void {
    void this.show(new StatisticsScreen(this));
  }

  review(id: string, from: Screen): void {
    void this.show(new ReviewScreen(this, id, () => void this.show(from)));
  }

  practice(): void {
    void this.show(new PracticeScreen(this));
  }

  analyse(diagram: Diagram, from: Screen, isItsEditor = false): void {
    const back = (): void => void this.show(from);
    void this.show(new AnalysisScreen(this, diagram, back, isItsEditor ? back : undefined));
  }

  setUpPosition(from: Screen): void {
    void this.show(new PositionEditor(this, null, () => void this.show(from)));
  }

  showSettings(): void {
    void showSettings(this, (running) => this.restored(running));
  }

  /**
   * Reloads the screen after a restore. `running` is the running game's new state, or null if the
   * restore did not change that game.
   */
  private restored(running: Snapshot | null): void {
    const atTheTable = this.screen === this.table;
    if (running) this.table = new Table(this, stateOf(running));
    const screen = atTheTable ? this.table : this.screen;
    if (screen) void this.show(screen);
  }

  setUp(game: GameId): void {
    const listing = this.listings.find((each) => each.game === game);
    if (listing) void this.show(new SetupScreen(this, game, listing));
  }

  night(id: string): void {
    void this.show(new NightScreen(this, id));
  }

  setUpNight(like?: NightView): void {
    void this.show(new NightSetup(this, like));
  }

  playNight(id: string, newRules: boolean): void {
    if (this.pace.admit("start"))
      commands.playNight(id).then((state) => this.openChosen(state, newRules), tellFailure);
  }

  async start(setup: NewGame): Promise<void> {
    const state = await commands.start(setup);
    // Rust may have numbered computer players that had the same name.
    rememberSetup(state.game, { ...setup, names: state.players.map(({ name }) => name) });
    await this.openChosen(state);
  }

  /** Opens a game that the players have just chosen. Their first of its kind comes with its rules. */
  private async openChosen(state: Snapshot, newRules = false): Promise<void> {
    const saved = await commands.history({ game: state.game, limit: 2 }).catch(() => null);
    const isFirst = saved?.entries.every(({ moves }) => moves === 0) ?? false;
    await this.openTable(state, isFirst || newRules);
  }

  resume(id: string): void {
    if (this.pace.admit("start"))
      commands.resume(id).then((state) => this.openTable(state), tellFailure);
  }

  openTable(state: Snapshot, showsRules = false): Promise<void> {
    // Opening the audio device stalls the page, so it is done now and not while the first dice roll.
    // A game that the window starts with does without, to appear the sooner.
    if (this.screen && !IN_BROWSER) afterPaint(allowSound);
    this.table = new Table(this, stateOf(state), showsRules);
    return this.show(this.table);
  }

  unsavedGame(): Screen | null {
    return this.saving.unsaved === null ? null : this.table;
  }

  private opened(opened: Opened): void {
    if (opened.kind === "game") void this.openTable(opened.state);
    else if (opened.kind === "several") this.history();
    else if (opened.kind === "bad-file") tellBadFile(opened.file, opened.problem);
    else tellFailure(opened.failure);
  }

  private key(event: KeyboardEvent): void {
    const name = keyName(event);
    const typing = isTyping(event);
    // A held key may repeat to move around or to type, but must not trigger an action twice.
    const mayRepeat = /^(Arrow|Page|Tab)/.test(name) || (typing && name !== "Enter");
    const redraw = (): void => this.drawAll();
    if ((event.repeat && !mayRepeat) || windowKey(name, event, redraw)) event.preventDefault();
    else if (event.defaultPrevented || typing) return;
    else if (this.screenKey(name, event) || stepThroughMenu(name)) event.preventDefault();
  }

  private wheel(event: WheelEvent): void {
    if (!wheelTextSize(event)) return;
    event.preventDefault();
    this.drawAll();
  }

  private drawAll(): void {
    this.draw();
    redrawDialogs();
  }

  private screenKey(name: string, event: KeyboardEvent): boolean {
    if (document.querySelector("dialog[open]")) return false;
    if (this.screen?.key?.(name, event)) return true;
    if (name === "?") showShortcuts(this.screen?.shortcuts?.());
    else if (name === "m" && !event.ctrlKey && !event.metaKey) toggleSound(this);
    else return false;
    return true;
  }
}
