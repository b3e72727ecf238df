/** The part of set-up that says who plays: people by name, or the computer by level. */
import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { badge, colourOf } from "../shared/badge";
import { commands } from "../shared/commands";
import type { Level, Listing, NewGame, Seat } from "../shared/generated";
import { icon, iconButton } from "../shared/icons";
import { nameTag } from "../shared/name";
import { t } from "../shared/words";
import { levelSelect } from "./levels";

const USUAL_PLAYERS = 2;
/** How many earlier players get a button. The rest appear only as suggestions while typing. */
const OFFERED = 8;

interface SeatDraft {
  /** As typed. An empty one stands for "Player N". */
  name: string;
  level: Level | null;
}

export class SeatsForm {
  /** The name that Rust has refused, and why. */
  problem: { seat: Seat; message: string } | null = null;
  /** The people who have played before and are not yet in this form, most recent first. */
  private others: string[] = [];
  private readonly seats: SeatDraft[];
  /**
   * The index of the name field that last had the focus. If no seat is free, a click on an earlier
   * player's button replaces that name.
   */
  private lastFocused = 0;

  constructor(
    private readonly listing: Listing,
    last: NewGame | undefined,
    private readonly redraw: () => void,
  ) {
    const { fewest_players: fewest, most_players: most } = listing;
    const length = Math.min(Math.max(last?.names.length ?? USUAL_PLAYERS, fewest), most);
    this.seats = Array.from({ length }, (_, index) => {
      const level = last?.levels?.[index] ?? null;
      return { level, name: level ? "" : (last?.names[index] ?? "") };
    });
  }

  get value(): Pick<NewGame, "names" | "levels"> {
    const levels = this.seats.map(({ level }) => level);
    const names = this.seats.map(({ name, level }, index) =>
      level ? t(`level-${level}`) : name.trim() || t("default-name", { seat: index + 1 }),
    );
    return { names, levels };
  }

  /** Asks Rust which earlier players to offer, since it knows which spellings are one person. */
  async loadOthers(): Promise<void> {
    const typed = (): string[] => this.seats.map(({ name, level }) => (level ? "" : name));
    const asked = typed();
    const others = await commands.players(asked).catch(() => []);
    if (asked.join() === typed().join()) this.others = others;
  }

  render(): TemplateResult {
    return html`<div class="seats">${this.seats.map((draft, index) => this.seat(draft, index + 1))}
        ${this.seats.length < this.listing.most_players ? this.addButton() : null}
      </div>
      ${this.knownPeople()}`;
  }

  private seat(draft: SeatDraft, seat: Seat): TemplateResult {
    const problem = this.problem?.seat === seat ? this.problem.message : null;
    const change = (changed: Partial<SeatDraft>): void => {
      Object.assign(draft, changed);
      this.edited();
    };
    const remove = (): void => {
      this.seats.splice(seat - 1, 1);
      this.edited();
    };
    const hold = (): void => {
      this.lastFocused = seat - 1;
    };
    const removable = this.seats.length > this.listing.fewest_players;
    return html`<div class="seat">
      <div class="seat-row">
        <span class="seat-badge worn ${colourOf({ badge: seat })}">${badge({ badge: seat })}</span>
        <input id="name-${seat}" class="form-control ${problem ? "is-invalid" : ""}" dir="auto"
          list="known" autocomplete="off" spellcheck="false" aria-label=${t("setup-name", { seat })}
          aria-invalid=${problem !== null} aria-describedby="name-${seat}-problem"
          placeholder=${draft.level ? t("level-computer") : t("default-name", { seat })}
          ?disabled=${draft.level !== null} .value=${live(draft.level ? "" : draft.name)}
          @focus=${hold} @input=${(event: Event) => change({ name: (event.target as HTMLInputElement).value })} />
        ${levelSelect(t("setup-level", { seat }), draft.level, (level) => change({ level }))}
        ${removable ? iconButton("close", t("setup-remove", { seat }), remove) : null}
      </div>
      <div id="name-${seat}-problem" class="invalid-feedback d-block">${problem}</div>
    </div>`;
  }

  private knownPeople(): TemplateResult | null {
    const { others } = this;
    const seated = this.seats.map(({ name, level }) => (level ? null : name.trim()));
    const take = (name: string): void => {
      const room = seated.length < this.listing.most_players ? seated.length : this.lastFocused;
      const index = seated.includes("") ? seated.indexOf("") : room;
      this.seats[index] = { name, level: null };
      this.others = others.filter((other) => other !== name);
      this.lastFocused = (index + 1) % this.seats.length;
      this.edited();
    };
    if (others.length === 0) return null;
    return html`<div class="known" role="group" aria-labelledby="known-title">
      <span id="known-title" class="form-text">${t("setup-known")}</span>
      ${others.slice(0, OFFERED).map(
        (name) => html`<button type="button" class="btn btn-paper" @click=${() => take(name)}>
          ${nameTag({ name })}</button>`,
      )}
      <datalist id="known">${others.map((name) => html`<option value=${name}></option>`)}</datalist>
    </div>`;
  }

  private addButton(): TemplateResult {
    const add = (): void => {
      this.seats.push({ name: "", level: null });
      this.edited();
      document.getElementById(`name-${this.seats.length}`)?.focus();
    };
    return html`<button type="button" class="btn btn-paper seat-add" @click=${add}>
      ${icon("plus")} ${t("setup-add")}</button>`;
  }

  private edited(): void {
    this.problem = null;
    this.redraw();
    void this.loadOthers().then(this.redraw);
  }
}
