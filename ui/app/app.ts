/** Shows one screen at a time, and hands it the keyboard. */

import { render, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { showShortcuts } from "../board/shortcuts";
import { offerGuide } from "../guide/screen";
import { followFullScreen } from "../kit/full-screen";
import { keyName } from "../kit/keys";
import { rememberSetup } from "../kit/settings";
import { allowSound } from "../kit/sound";
import { wheelTextSize } from "../kit/text-size";
import { t } from "../kit/words";
import { tellBadFile } from "../library/entry";
import { openPasted } from "../library/open-link";
import { afterPaint } from "../platform/after-paint";
import { commands, leaveScreen, rustIsReady } from "../platform/commands";
import { focusForThePlayer } from "../platform/focus";
import type { AppEvent, Boot, Listing, NewGame, Opened, Snapshot } from "../platform/generated";
import { stepThroughMenu } from "../platform/menu";
import { countDraw, emptyStyleCache } from "../platform/style-cache";
import { IN_BROWSER } from "../platform/system";
import { GameScreen } from "../play/game-screen";
import { showSettings } from "../settings/dialog";
import { applyMode, systemIsDark } from "../theme/theme";
import {
  closeDialogs,
  onDialogChange,
  redrawDialogs,
  tell,
  tellFailure,
  topDialog,
} from "../widgets/dialog";
import { guardPress, settleAfresh } from "../widgets/press-guard";
import { HOME, type Route, type RouteTo } from "../widgets/route";
import type { Frame, Screen } from "../widgets/screen";
import { toggleSound } from "../widgets/settings-buttons";
import { askBeforeQuitting } from "./quitting";
import { Router, type Stop } from "./router";
import { SavingStatus } from "./saving-status";
import { screenFor } from "./screens";
import { isTyping, resetTheme, windowKey } from "./window-keys";

/** The address that is the way back from a theme in which nothing can be read. */
const DEFAULT_THEME = "default-theme";

export class App implements Frame {
  readonly version: string;
  readonly listings: Listing[];
  readonly saving = new SavingStatus();
  /** Called after each draw. There is no screen while the app is halted. */
  onDraw = (_screen: Screen | null): void => {};
  homeNote = (): unknown => null;
  private readonly router: Router;
  private screen: Screen | null = null;
  /** What stands in for the screens while the app cannot go on. */
  private halted: (() => TemplateResult) | null = null;
  /** The stop last asked for, which may still be loading. */
  private wanted: Stop | null = null;
  /** A game that Rust has already opened, for the route that is about to ask for it. */
  private inHand: Snapshot | null = null;
  private lastGame: string | null = null;
  private isBusy = false;

  constructor(
    private readonly root: HTMLElement,
    boot: Pick<Boot, "version" | "listings">,
  ) {
    this.version = boot.version;
    this.listings = boot.listings;
    this.router = new Router(
      { open: (stop, arrived) => this.open(stop, arrived), topLayer: () => this.topLayer() },
      boot.listings.map(({ game }) => game),
    );
    systemIsDark.addEventListener("change", () => {
      applyMode();
      this.draw();
    });
    addEventListener("keydown", (event) => this.key(event));
    addEventListener("wheel", (event) => this.wheel(event), { passive: false });
    addEventListener("click", guardPress, { capture: true });
    addEventListener("paste", (event) => {
      if (isTyping(event) || topDialog() || !this.screen) return;
      openPasted(this, event.clipboardData?.getData("text") ?? "");
    });
    followFullScreen(() => this.draw());
    addEventListener("pagehide", () => this.leave());
    onDialogChange(() => this.follow());
    addEventListener("contextmenu", (event) => {
      const isField = event.target instanceof Element && event.target.matches("input, textarea");
      if (!IN_BROWSER && !isField) event.preventDefault();
    });
  }

  /**
   * Shows the first screen, or the same one again in a new session. `events` are those that Rust
   * queued before the UI began to listen. One of them may open a game instead.
   */
  async begin(events: AppEvent[] = []): Promise<void> {
    [this.halted, this.wanted] = [null, null];
    const opens = events.filter(({ kind }) => kind === "opened");
    await Promise.all(opens.map((event) => this.onEvent(event)));
    if (!this.wanted) await this.router.reopen();
    if (!this.screen && !this.halted) await this.router.navigate(HOME, true);
    for (const event of events) if (!opens.includes(event)) void this.onEvent(event);
  }

  /** Shows this in place of any screen, until the next `begin`. */
  halt(content: () => TemplateResult): void {
    this.leave();
    this.screen?.shown?.(false);
    [this.halted, this.screen, this.wanted] = [content, null, null];
    closeDialogs();
    this.draw();
  }

  async onEvent(event: AppEvent): Promise<void> {
    if (event.kind === "saving") this.saving.update(event.unsaved);
    else if (event.kind === "notice") this.saving.notice(event.notice);
    else if (event.kind === "replaced") void tell(t("replaced-title"), t("replaced-text", event));
    else if (event.kind === "unsaved-on-quit") void askBeforeQuitting(event.games);
    else await this.opened(event.opened);
  }

  draw(): void {
    countDraw();
    this.saving.draw();
    render(keyed(this.screen, this.halted?.() ?? this.screen?.render()), this.root);
    // Moving the focus lays the page out. A page that is still loading leaves that to a task of its own.
    if (rustIsReady()) this.offerFocus();
    else afterPaint(() => this.offerFocus());
    this.follow();
    this.onDraw(this.screen);
  }

  navigate(route: Route): Promise<void> {
    return this.router.navigate(route);
  }

  back(): void {
    void this.router.back();
  }

  async refresh(): Promise<void> {
    const { screen } = this;
    await screen?.load?.().catch(tellFailure);
    if (screen !== this.screen) return;
    screen?.shown?.(false);
    screen?.shown?.(true);
    this.draw();
  }

  alone(work: () => Promise<unknown>): void {
    if (this.isBusy) return;
    this.isBusy = true;
    void work()
      .catch(tellFailure)
      .finally(() => {
        this.isBusy = false;
      });
  }

  showSettings(): void {
    void showSettings(this, (running) => {
      const isPlaying = this.screen?.route.screen === "game";
      if (running && isPlaying) void this.openGame(running);
      else if (!isPlaying) void this.refresh();
    });
  }

  async start(setup: NewGame, remembered: Partial<NewGame> = {}): Promise<void> {
    const state = await commands.start(setup);
    // Rust may have numbered computer players that had the same name.
    rememberSetup(state.game, {
      ...setup,
      ...remembered,
      names: state.players.map(({ name }) => name),
    });
    await this.openNew(state);
  }

  async openNew(state: Snapshot, newRules = false): Promise<void> {
    const saved = await commands.history({ game: state.game, limit: 2 }).catch(() => null);
    const isFirst = saved?.entries.every(({ moves }) => moves === 0) ?? false;
    const { ticket, unsaved } = state;
    const guide =
      isFirst && offerGuide(state, { screen: "game", id: ticket.id, unsaved, showsRules: true });
    await (guide ? this.navigate(guide) : this.openGame(state, isFirst || newRules));
  }

  unsavedGame(): string | null {
    return this.saving.unsaved === null ? null : this.lastGame;
  }

  private offerFocus(): void {
    const focused = document.activeElement;
    if (focused && focused !== document.body) return;
    const offered = this.root.querySelectorAll<HTMLElement>("[data-focus]");
    focusForThePlayer(offered[offered.length - 1]);
  }

  private openGame(state: Snapshot, showsRules = false): Promise<void> {
    const route: RouteTo<"game"> = { screen: "game", id: state.ticket.id, showsRules };
    this.inHand = state;
    // A window that starts with a game has no Home behind it.
    return this.screen ? this.navigate(route) : this.router.navigate(route, true);
  }

  private async build(route: Route): Promise<Screen> {
    const { inHand } = this;
    this.inHand = null;
    if (inHand && route.screen === "game") return new GameScreen(this, inHand, route);
    const resetsTheme = route.screen === "launch" && route.flags === DEFAULT_THEME;
    if (resetsTheme) await resetTheme();
    const screen = await screenFor(this, resetsTheme ? HOME : route);
    const loading = screen.load?.();
    if (screen.drawsEarly && !rustIsReady()) loading?.then(() => this.draw(), tellFailure);
    else await loading;
    return screen;
  }

  private async open(stop: Stop, arrived: () => void): Promise<void> {
    if (this.halted) return;
    this.wanted = stop;
    leaveScreen();
    // A dialog that is open belongs to the screen that is being left, unless that is only reloaded.
    if (!this.inHand && this.screen) closeDialogs();
    const screen = await this.build(stop.route).catch(tellFailure);
    if (!screen || this.wanted !== stop) return;
    // Opening the audio device stalls the page, so it is done now and not while the first dice roll.
    // A game that the window starts with does without, to appear the sooner.
    if (screen.route.screen === "game" && this.screen && !IN_BROWSER) afterPaint(allowSound);
    this.leave();
    this.screen?.shown?.(false);
    arrived();
    const { scrolled } = stop;
    const scrolls = this.screen !== null || scrolled > 0;
    this.screen = screen;
    screen.shown?.(true);
    this.draw();
    if (scrolls) this.root.scrollTop = scrolled;
    settleAfresh();
    emptyStyleCache();
  }

  /** Tells the router how the screen stands now. */
  private follow(): void {
    if (!this.screen) return;
    const { route } = this.screen;
    if (route.screen === "game") this.lastGame = route.id;
    this.router.follow(route);
  }

  /** The same with how far it is scrolled. Reading that lays the page out, so it waits until now. */
  private leave(): void {
    if (this.screen && this.screen.route.screen !== "game")
      this.router.stop.scrolled = this.root.scrollTop;
    this.follow();
  }

  private topLayer(): (() => void) | undefined {
    return topDialog() ?? this.screen?.layer?.();
  }

  private async opened(opened: Opened): Promise<void> {
    if (opened.kind === "game") await this.openGame(opened.state);
    else if (opened.kind === "several") await this.navigate({ screen: "history" });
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
    const { screen } = this;
    if (!screen || topDialog()) return false;
    const close = name === "Escape" && screen.layer?.();
    // Escape must not end a game by accident, and Home has nothing behind it.
    const leaves = name === "Escape" && !["game", "home"].includes(screen.route.screen);
    if (close) close();
    else if (leaves) this.back();
    else if (screen.key?.(name, event)) return true;
    else if (name === "?") showShortcuts(screen.shortcuts?.());
    else if (name === "m" && !event.ctrlKey && !event.metaKey) toggleSound(this);
    else return false;
    return true;
  }
}
