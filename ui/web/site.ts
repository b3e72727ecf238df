/**
 * The app in a browser's tab. A tab has the saved games while it is in view, and lets go of them
 * when it is hidden, since a phone may freeze it then.
 */
import { html, render } from "lit-html";
import { App } from "../app/app";
import { currentAddress } from "../app/router";
import { t } from "../kit/words";
import { commands } from "../platform/commands";
import type { Failure, Preferences } from "../platform/generated";
import { GameScreen } from "../play/game-screen";
import { applySettings } from "../settings/apply";
import { tellFailure } from "../widgets/dialog";
import type { Screen } from "../widgets/screen";
import type { Connection } from "./connection";
import { EvictionWarning } from "./eviction";
import { download, onDrop } from "./files";
import { FIRST_BOOT } from "./first-boot";
import { haltNotice, type Reason } from "./halt";
import { keepOffline } from "./offline";
import { disconnect } from "./storage/indexed-db";
import { TabLock } from "./tab-lock";
import { WakeLock } from "./wake-lock";
import type { Report } from "./worker/imports";

const RETRY_MS = 1000;

export class Site {
  private readonly app = new App(document.querySelector("#app") ?? document.body, FIRST_BOOT);
  private readonly wakeLock = new WakeLock();
  private readonly eviction = new EvictionWarning(() => this.app.draw());
  private readonly lock = new TabLock((isHeld) => this.lockChanged(isHeld));
  private update: (() => void) | null = null;
  private hasLock = false;
  private halted = false;
  private crashed = false;
  /** Whether the screen is that of an earlier session, or there is none yet. */
  private needsBoot = true;
  /** The JSON of the settings in force before the first session. */
  private early: string | undefined;
  /** Why storing fails, as the player was last told. */
  private told: Failure | null = null;
  private retryTimer: number | undefined;

  constructor(private readonly connection: Connection) {
    this.app.onDraw = (screen) => this.drawn(screen);
    this.app.homeNote = () => (this.told ? null : this.eviction.render());
    connection.onStore = () => this.stored();
    onDrop((files) => connection.call("import", { kind: "" }, files).catch(tellFailure));
    addEventListener("beforeunload", (event) => {
      const unsaved = this.app.saving.unsaved !== null || this.told !== null;
      if (unsaved && connection.played && !this.crashed) event.preventDefault();
    });
  }

  /** `early` are the settings in force. Rejects if Rust cannot be loaded. */
  async open(early: Preferences): Promise<void> {
    this.early = JSON.stringify(early);
    if (currentAddress() === "") await this.app.begin();
    document.addEventListener("visibilitychange", () => this.followVisibility());
    addEventListener("pageshow", ({ persisted }) => persisted && this.followVisibility());
    addEventListener("pagehide", () => {
      this.letGo();
      // A page that the browser keeps for its Back button cannot wait for its work to end.
      this.lock.release();
      disconnect();
    });
    this.followVisibility();
    await this.connection.loaded;
    // Last, so that the other themes do not compete with what the first game needs. Without HTTPS
    // or storage there is no service worker, and the site works only online.
    keepOffline((update) => {
      this.update = update;
      this.app.draw();
    }).catch(() => {});
  }

  report(report: Report): void {
    if (report.kind === "event") void this.app.onEvent(report.event);
    else this.crash("crashed", report.reason);
  }

  /** Stops for good. Only the first cause is shown, since the rest follow from it. */
  crash(reason: Reason, detail: string): void {
    this.letGo();
    this.lock.release();
    this.halt(reason, () => location.reload(), detail);
    this.crashed = true;
  }

  private halt(reason: Reason, action: () => void, detail?: string): void {
    if (this.crashed) return;
    this.halted = true;
    this.app.halt(() => haltNotice(reason, action, detail));
  }

  private followVisibility(): void {
    if (this.crashed) return;
    if (document.hidden) {
      this.letGo();
      // The next tab must find the last move, so the lock stays until that is stored.
      const release = (): unknown => document.hidden && this.lock.release();
      if (this.needsBoot) release();
      else void this.connection.inTurn(release);
    } else if (this.lock.isHeld) this.lockChanged(true);
    else this.lock.ask();
  }

  private letGo(): void {
    this.hasLock = false;
    this.connection.hold();
  }

  private lockChanged(isHeld: boolean): void {
    this.letGo();
    this.hasLock = isHeld && !document.hidden;
    if (document.hidden) this.lock.release();
    else if (isHeld) this.takeGames();
    else this.halt("elsewhere", () => this.lock.steal());
  }

  /** Goes on with the session if no other tab has changed the games, and otherwise begins a new one. */
  private takeGames(): void {
    const { connection } = this;
    const { keeper } = connection;
    const load = async (): Promise<void> => {
      if (keeper.isCurrent && this.hasLock) await keeper.check();
      if (!this.hasLock) return;
      if (keeper.isCurrent) await keeper.store();
      while (!keeper.isCurrent) {
        this.needsBoot = true;
        (await keeper.open()).forEach(download);
      }
      this.stored();
    };
    connection.hold();
    connection
      .inTurn(load)
      .then(() => this.goOn())
      .catch((thrown) => this.crash("crashed", String(thrown)));
  }

  private async goOn(): Promise<void> {
    if (!this.hasLock || !this.connection.keeper.isCurrent) return;
    this.connection.letThrough();
    const { needsBoot, early } = this;
    [this.needsBoot, this.early] = [false, undefined];
    if (!needsBoot && !this.halted) return;
    const { settings, news } = await commands.boot();
    if (JSON.stringify(settings) !== early) await applySettings(settings);
    if (!this.hasLock && this.halted) return;
    // Home is drawn early, and fills itself in.
    const isDrawn = early !== undefined && !this.halted && !document.querySelector("#app:empty");
    this.halted = false;
    if (!isDrawn) await this.app.begin();
    for (const event of news) void this.app.onEvent(event);
    this.app.draw();
    this.eviction.review().catch(() => {});
  }

  /** Follows up an attempt to store. */
  private stored(): void {
    const { connection, told } = this;
    const { failure, isCurrent } = connection.keeper;
    clearTimeout(this.retryTimer);
    const retry = (): Promise<void> =>
      connection.inTurn(async () => {
        if (this.hasLock) await connection.keeper.store().then(connection.onStore);
      });
    if (failure) this.retryTimer = window.setTimeout(retry, RETRY_MS);
    if (!isCurrent && this.hasLock) this.takeGames();
    else if (connection.played) this.eviction.review().catch(() => {});
    if (JSON.stringify(failure) === JSON.stringify(told)) return;
    this.told = failure;
    this.app.saving.update(this.isRefused ? null : failure);
    if (!failure) this.app.saving.notice({ kind: "saving-again" });
    this.app.draw();
  }

  /** Whether the browser allows no storage at all, so that there is no hope of catching up. */
  private get isRefused(): boolean {
    return this.told?.kind === "storage" && this.told.cause === "forbidden";
  }

  private drawn(screen: Screen | null): void {
    this.wakeLock.want(screen instanceof GameScreen && screen.state.turn !== null);
    document.documentElement.classList.toggle("halted", this.halted);
    const { update } = this;
    const refused = this.isRefused && !this.halted && html`<p><b>${t("web-unsaved")}</b></p>`;
    const offer =
      update &&
      html`<div class="update">${t("web-update")}
      <button type="button" class="btn btn-paper" @click=${update}>${t("web-update-now")}</button></div>`;
    // Only Home offers it, so that it never interrupts a game.
    const note = screen?.route.screen === "home" && !this.told && offer;
    const bar = document.querySelector<HTMLElement>("#site-status");
    if (bar) render([refused || null, note || null], bar);
  }
}
