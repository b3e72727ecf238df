/** The app in a browser's tab: getting hold of the saved games, and giving them up to another tab. */
import { html, render } from "lit-html";
import { App } from "../frame/app";
import { applySettings } from "../frame/apply-settings";
import { Table } from "../frame/table";
import { commands } from "../shared/commands";
import type { Preferences } from "../shared/generated";
import { t } from "../shared/words";
import { closeDialogs, tellFailure } from "../widgets/dialog";
import type { Screen } from "../widgets/screen";
import type { Connection } from "./connection";
import { download, onDrop } from "./files";
import { FIRST_BOOT } from "./first-boot";
import { Halt, type Reason } from "./halt";
import { keepOffline } from "./offline";
import { currentAddress, Router } from "./router";
import { takeLock } from "./tab-lock";
import { WakeLock } from "./wake-lock";
import type { Report } from "./worker/imports";
import type { NoStorage } from "./worker/main";

/** How often we try the files while another tab has them, and after how many tries we say so. */
const RETRY_MS = 100;
const QUIET_TRIES = 25;

export class Site {
  private readonly app = new App(document.querySelector("#app") ?? document.body, FIRST_BOOT);
  private readonly router = new Router(this.app);
  private readonly wakeLock = new WakeLock();
  private noStorage: NoStorage | null = null;
  private update: (() => void) | null = null;
  private halted = false;
  private crashed = false;
  /** Taking the files and giving them up are done one after the other, however the tabs race. */
  private handovers = Promise.resolve();
  private hasLock = false;

  constructor(private readonly connection: Connection) {
    this.app.onDraw = (screen) => this.drawn(screen);
    onDrop((files) => connection.call("import", { kind: "" }, files).catch(tellFailure));
    addEventListener("beforeunload", (event) => {
      const unsaved = this.app.saving.unsaved !== null || (this.noStorage && connection.played);
      if (unsaved && !this.crashed) event.preventDefault();
    });
    // A page that the browser keeps for its Back button must not keep the files with it.
    addEventListener("pagehide", ({ persisted }) => persisted && this.giveUp());
  }

  /** `early` are the settings in force. Rejects if Rust cannot be loaded. */
  async open(early: Preferences): Promise<void> {
    const locking = this.lock(false);
    if (currentAddress() === "") await this.router.open();
    await this.connection.loaded;
    if (await locking) await this.takeFiles(JSON.stringify(early));
    else this.offerToTakeOver();
    // Last, so that the other themes do not compete with what the first game needs. Without HTTPS
    // or storage there is no service worker, and the site works only online.
    keepOffline((update) => {
      this.update = update;
      this.app.draw();
    }).catch(() => {});
  }

  report(report: Report): void {
    if (report.kind === "event") this.app.onEvent(report.event);
    else if (report.kind === "download") download(report.file);
    else this.crash("crashed", report.reason);
  }

  /** Stops for good. Only the first cause is shown, since the rest follow from it. */
  crash(reason: Reason, detail: string): void {
    this.connection.hold();
    this.halt(new Halt(reason, () => location.reload(), detail));
    this.crashed = true;
  }

  private halt(screen: Halt): void {
    if (this.crashed) return;
    this.halted = true;
    closeDialogs();
    void this.app.show(screen);
  }

  private async lock(steal: boolean): Promise<boolean> {
    this.hasLock = await takeLock(steal, () => this.giveUp());
    return this.hasLock;
  }

  private offerToTakeOver(): void {
    const takeOver = async (): Promise<void> => {
      if (!this.app.pace.admit("take-over") || this.hasLock) return;
      if (await this.lock(true)) await this.takeFiles();
    };
    this.halt(new Halt("elsewhere", takeOver));
  }

  private giveUp(): void {
    this.hasLock = false;
    this.connection.hold();
    this.offerToTakeOver();
    this.inTurn(() => this.connection.loaded.then(() => this.connection.worker.release()));
  }

  private inTurn(handover: () => Promise<void>): Promise<void> {
    this.handovers = this.handovers.then(handover).catch((thrown) => {
      this.crash("crashed", String(thrown));
    });
    return this.handovers;
  }

  /** `applied` is the JSON of the settings in force, if they are known. */
  private takeFiles(applied?: string): Promise<void> {
    return this.inTurn(async () => {
      this.noStorage = await this.acquire();
      if (!this.hasLock) return;
      await this.connection.worker.open();
      if (!this.hasLock) return;
      this.connection.letThrough();
      const { settings, news } = await commands.boot();
      if (JSON.stringify(settings) !== applied) await applySettings(settings);
      if (!this.hasLock) return;
      const showsNothing = this.halted || document.querySelector("#app:empty");
      this.halted = false;
      if (showsNothing) await this.router.open(true);
      for (const event of news) this.app.onEvent(event);
      this.app.draw();
    });
  }

  private async acquire(): Promise<NoStorage | null> {
    let waits = true;
    const stopWaiting = (): void => {
      waits = false;
    };
    for (let tries = 1; ; tries++) {
      const cause = await this.connection.worker.acquire();
      if (cause !== "busy" || !waits || !this.hasLock) return cause;
      if (tries === QUIET_TRIES) this.halt(new Halt("busy", stopWaiting));
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }

  private drawn(screen: Screen): void {
    this.router.drawn(screen);
    this.wakeLock.want(screen instanceof Table && !screen.isOver);
    document.documentElement.classList.toggle("halted", this.halted);
    const { noStorage, update } = this;
    const unsaved =
      noStorage && !this.halted && html`<p><b>${t(`web-unsaved-${noStorage}`)}</b></p>`;
    // Only Home offers a new version, so that it never interrupts a game.
    const offer =
      update &&
      screen.address === "" &&
      html`<div class="update">${t("web-update")}
      <button type="button" class="btn btn-paper" @click=${update}>${t("web-update-now")}</button></div>`;
    const bar = document.querySelector<HTMLElement>("#site-status");
    if (bar) render([unsaved || null, offer || null], bar);
  }
}
