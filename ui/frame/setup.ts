/** Set-up: who plays, and with what options. Rust judges both. */
import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { GAMES } from "../games";
import { announce } from "../shared/announce";
import { badge, colourOf } from "../shared/badge";
import { commands, type GameListing } from "../shared/commands";
import { asFailure, explain } from "../shared/failure";
import type { GameId, OptionsOf } from "../shared/game";
import type { Failure, Seat } from "../shared/generated";
import { icon, iconButton } from "../shared/icons";
import { OptionsForm } from "../shared/options-form";
import { setups } from "../shared/settings";
import { t } from "../shared/words";
import { tell } from "./dialog";
import { showHowTo } from "./how-to";
import { leaveOnEscape, page } from "./page";
import type { Frame, Screen } from "./screen";
import "./setup.css";

const USUAL_PLAYERS = 2;
/** Known people with a button of their own. The rest are suggested while typing. */
const OFFERED = 8;

export class SetupScreen<G extends GameId> implements Screen {
  /** As typed. An empty one stands for "Player N". */
  private readonly names: string[];
  private readonly form: OptionsForm<OptionsOf<G>>;
  /** The people who have played before, the latest first. */
  private known: string[] = [];
  /** The seat whose name was last in hand, which a known name goes to if none is empty. */
  private inHand = 0;
  private badName: { seat: Seat; message: string } | null = null;

  constructor(
    private readonly frame: Frame,
    private readonly game: G,
    private readonly listing: GameListing,
  ) {
    const last = setups()[game];
    const known = last?.names ?? Object.values(setups()).at(-1)?.names ?? [];
    const { fewest_players: fewest, most_players: most } = listing;
    const count = Math.min(Math.max(known.length || USUAL_PLAYERS, fewest), most);
    this.names = Array.from({ length: count }, (_, index) => known[index] ?? "");
    const options = (last?.options ?? listing.options) as OptionsOf<G>;
    this.form = new OptionsForm(options, () => void this.refreshLimits());
  }

  async load(): Promise<void> {
    [this.known] = await Promise.all([commands.players().catch(() => []), this.refreshLimits()]);
  }

  render(): TemplateResult {
    const ui = GAMES[this.game];
    const title = t(`${this.game}-title`);
    const { main, more } = ui.options(this.form);
    const help = iconButton("help", t("how-to-title", { game: title }), () => showHowTo(this.game));
    const body = html`<form class="setup sheet raised" novalidate @submit=${this.submit}>
      <div class="cover">${ui.cover()}</div>
      <div class="setup-fields">
        <fieldset>
          <legend>${t("setup-players")}</legend>
          <div class="seats">${this.names.map((name, index) => this.seat(name, index + 1))}
            ${this.names.length < this.listing.most_players ? this.addButton() : null}
          </div>
          ${this.knownPeople()}
        </fieldset>
        <fieldset><legend>${t("setup-options")}</legend>${main}</fieldset>
        <details><summary>${t("setup-more")}</summary>${more}</details>
        <button class="btn btn-primary setup-start">${icon("play")} ${t("setup-start")}</button>
      </div>
    </form>`;
    return page(this.frame, title, body, help);
  }

  key(name: string): boolean {
    return leaveOnEscape(name, () => this.frame.home());
  }

  private seat(name: string, seat: Seat): TemplateResult {
    const problem = this.badName?.seat === seat ? this.badName.message : null;
    const input = (event: Event): void => {
      this.names[seat - 1] = (event.target as HTMLInputElement).value;
      this.edited();
    };
    const remove = (): void => {
      this.names.splice(seat - 1, 1);
      this.edited();
    };
    const hold = (): void => {
      this.inHand = seat - 1;
    };
    const removable = this.names.length > this.listing.fewest_players;
    return html`<div class="seat">
      <div class="seat-row">
        <span class="seat-badge worn ${colourOf({ badge: seat })}">${badge({ badge: seat })}</span>
        <input id="name-${seat}" class="form-control ${problem ? "is-invalid" : ""}" dir="auto"
          list="known" @focus=${hold} autocomplete="off" spellcheck="false" aria-label=${t("setup-name", { seat })}
          aria-invalid=${problem !== null} aria-describedby="name-${seat}-problem"
          placeholder=${t("default-name", { seat })} .value=${live(name)} @input=${input} />
        ${removable ? iconButton("close", t("setup-remove", { seat }), remove) : null}
      </div>
      <div id="name-${seat}-problem" class="invalid-feedback d-block">${problem}</div>
    </div>`;
  }

  private knownPeople(): TemplateResult | null {
    const seated = this.names.map((name) => name.trim().toLowerCase());
    const others = this.known.filter((name) => !seated.includes(name.toLowerCase()));
    const take = (name: string): void => {
      const room = seated.length < this.listing.most_players ? seated.length : this.inHand;
      const index = seated.includes("") ? seated.indexOf("") : room;
      this.names[index] = name;
      this.inHand = (index + 1) % this.names.length;
      this.edited();
    };
    if (others.length === 0) return null;
    return html`<div class="known" role="group" aria-labelledby="known-title">
      <span id="known-title" class="form-text">${t("setup-known")}</span>
      ${others.slice(0, OFFERED).map(
        (name) => html`<button type="button" class="btn btn-paper" @click=${() => take(name)}>
          <span class="name">${name}</span></button>`,
      )}
      <datalist id="known">${others.map((name) => html`<option value=${name}></option>`)}</datalist>
    </div>`;
  }

  private addButton(): TemplateResult {
    const add = (): void => {
      this.names.push("");
      this.edited();
      document.getElementById(`name-${this.names.length}`)?.focus();
    };
    return html`<button type="button" class="btn btn-paper seat-add" @click=${add}>
      ${icon("plus")} ${t("setup-add")}</button>`;
  }

  private edited(): void {
    this.badName = null;
    this.frame.draw();
  }

  private async refreshLimits(): Promise<void> {
    const { values } = this.form;
    const listing = await commands.describe(this.game, values).catch(() => this.listing);
    if (values === this.form.values) this.form.limits = listing.limits;
    this.frame.draw();
  }

  private readonly submit = (event: Event): void => {
    event.preventDefault();
    if (!this.frame.pace.admit("start")) return;
    const names = this.names.map((name, i) => name.trim() || t("default-name", { seat: i + 1 }));
    this.frame
      .start({ game: this.game, options: this.form.values, names })
      .catch((thrown) => this.refused(asFailure(thrown)));
  };

  private refused(failure: Failure): void {
    const message = explain(failure);
    if ("seat" in failure) this.badName = { seat: failure.seat, message };
    else if ("option" in failure) this.form.problem = { option: failure.option, message };
    else void tell(t("error-title"), message);
    this.frame.draw();
    const field = document.querySelector<HTMLElement>(".setup .is-invalid");
    field?.closest("details")?.setAttribute("open", "");
    field?.focus();
    announce(message);
  }
}
