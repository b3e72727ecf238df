/** Shows one screen at a time, and routes the keyboard to it. */
import { render } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { type Boot, commands, type GameListing } from "../shared/commands";
import type { GameId, State } from "../shared/game";
import type { NewGame } from "../shared/generated";
import { keyName } from "../shared/keys";
import { Home } from "./home";
import { Pace } from "./pace";
import type { Frame, Screen } from "./screen";
import { SetupScreen } from "./setup";
import { Table } from "./table";

export class App implements Frame {
  readonly listings: GameListing[];
  readonly pace = new Pace();
  readonly lastSetups: Partial<Record<GameId, NewGame>> = {};
  private screen: Screen | null = null;
  private table: Screen | null = null;

  constructor(
    private readonly root: HTMLElement,
    private readonly boot: Boot,
  ) {
    this.listings = boot.listings;
    addEventListener("keydown", (event) => this.key(event));
    addEventListener("click", (event) => this.pace.click(event), { capture: true });
    addEventListener("contextmenu", (event) => {
      if (!(event.target instanceof HTMLInputElement)) event.preventDefault();
    });
  }

  open(): void {
    if (this.boot.running) this.sit(this.boot.running);
    else this.home();
  }

  draw(): void {
    render(keyed(this.screen, this.screen?.render()), this.root);
    if (document.activeElement === document.body) {
      this.root.querySelector<HTMLElement>("[data-focus]")?.focus({ preventScroll: true });
    }
  }

  home(): void {
    const { table } = this;
    this.show(new Home(this, table && (() => this.show(table))));
  }

  setUp(game: GameId): void {
    const listing = this.listings.find((each) => each.game === game);
    if (listing) this.show(new SetupScreen(this, game, listing));
  }

  async start(setup: NewGame): Promise<void> {
    const state = await commands.start(setup);
    this.lastSetups[state.game] = setup;
    this.sit(state);
  }

  private sit(state: State<GameId>): void {
    this.table = new Table(this, state);
    this.show(this.table);
  }

  private show(screen: Screen): void {
    this.pace.mark();
    this.screen?.leave?.();
    this.screen = screen;
    this.draw();
    this.root.scrollTop = 0;
  }

  private key(event: KeyboardEvent): void {
    const name = keyName(event);
    const typing = event.target instanceof HTMLInputElement && event.target.type === "text";
    const reload = name === "F5" || (name === "r" && (event.ctrlKey || event.metaKey));
    // A held key may travel and type, but it presses nothing twice.
    const travels = /^(Arrow|Page|Tab)/.test(name) || (typing && name !== "Enter");
    if (reload || (event.repeat && !travels)) event.preventDefault();
    else if (event.defaultPrevented || typing || document.querySelector("dialog[open]")) return;
    else if (this.screen?.key?.(name, event)) event.preventDefault();
  }
}
