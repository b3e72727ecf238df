/** The part of set-up that says who plays: people by name, or the computer by level. */
import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { badge, colourOf } from "../shared/badge";
import type { Level, Listing, NewGame, Seat } from "../shared/generated";
import { icon, iconButton } from "../shared/icons";
import { nameTag } from "../shared/name";
import { t } from "../shared/words";
import { levelSelect } from "./levels";

const USUAL_PLAYERS = 2;
/** Known people with a button of their own. The rest are suggested while typing. */
const OFFERED = 8;

interface Sitter {
  /** As typed. An empty one stands for "Player N". */
  name: string;
  level: Level | null;
}

export class SeatsForm {
  /** The people who have played before, the latest first. */
  known: string[] = [];
  /** The name that Rust has refused, and why. */
  problem: { seat: Seat; message: string } | null = null;
  private readonly sitters: Sitter[];
  /** The seat whose name was last in hand, which a known name goes to if none is empty. */
  private inHand = 0;

  constructor(
    private readonly listing: Listing,
    last: NewGame | undefined,
    private readonly redraw: () => void,
  ) {
    const { fewest_players: fewest, most_players: most } = listing;
    const length = Math.min(Math.max(last?.names.length ?? USUAL_PLAYERS, fewest), most);
    this.sitters = Array.from({ length }, (_, index) => {
      const level = last?.levels?.[index] ?? null;
      return { level, name: level ? "" : (last?.names[index] ?? "") };
    });
  }

  get value(): Pick<NewGame, "names" | "levels"> {
    const levels = this.sitters.map(({ level }) => level);
    const names = this.sitters.map(({ name, level }, index) => {
      if (level === null) return name.trim() || t("default-name", { seat: index + 1 });
      const twins = levels.slice(0, index).filter((earlier) => earlier === level).length;
      return twins === 0 ? t(`level-${level}`) : `${t(`level-${level}`)} ${twins + 1}`;
    });
    return { names, levels };
  }

  render(): TemplateResult {
    return html`<div class="seats">${this.sitters.map((sitter, index) => this.seat(sitter, index + 1))}
        ${this.sitters.length < this.listing.most_players ? this.addButton() : null}
      </div>
      ${this.knownPeople()}`;
  }

  private seat(sitter: Sitter, seat: Seat): TemplateResult {
    const problem = this.problem?.seat === seat ? this.problem.message : null;
    const change = (changed: Partial<Sitter>): void => {
      Object.assign(sitter, changed);
      this.edited();
    };
    const remove = (): void => {
      this.sitters.splice(seat - 1, 1);
      this.edited();
    };
    const hold = (): void => {
      this.inHand = seat - 1;
    };
    const removable = this.sitters.length > this.listing.fewest_players;
    return html`<div class="seat">
      <div class="seat-row">
        <span class="seat-badge worn ${colourOf({ badge: seat })}">${badge({ badge: seat })}</span>
        <input id="name-${seat}" class="form-control ${problem ? "is-invalid" : ""}" dir="auto"
          list="known" autocomplete="off" spellcheck="false" aria-label=${t("setup-name", { seat })}
          aria-invalid=${problem !== null} aria-describedby="name-${seat}-problem"
          placeholder=${sitter.level ? t("level-computer") : t("default-name", { seat })}
          ?disabled=${sitter.level !== null} .value=${live(sitter.level ? "" : sitter.name)}
          @focus=${hold} @input=${(event: Event) => change({ name: (event.target as HTMLInputElement).value })} />
        ${levelSelect(t("setup-level", { seat }), sitter.level, (level) => change({ level }))}
        ${removable ? iconButton("close", t("setup-remove", { seat }), remove) : null}
      </div>
      <div id="name-${seat}-problem" class="invalid-feedback d-block">${problem}</div>
    </div>`;
  }

  private knownPeople(): TemplateResult | null {
    const seated = this.sitters.map(({ name, level }) =>
      level ? null : name.trim().toLowerCase(),
    );
    const others = this.known.filter((name) => !seated.includes(name.toLowerCase()));
    const take = (name: string): void => {
      const room = seated.length < this.listing.most_players ? seated.length : this.inHand;
      const index = seated.includes("") ? seated.indexOf("") : room;
      this.sitters[index] = { name, level: null };
      this.inHand = (index + 1) % this.sitters.length;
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
      this.sitters.push({ name: "", level: null });
      this.edited();
      document.getElementById(`name-${this.sitters.length}`)?.focus();
    };
    return html`<button type="button" class="btn btn-paper seat-add" @click=${add}>
      ${icon("plus")} ${t("setup-add")}</button>`;
  }

  private edited(): void {
    this.problem = null;
    this.redraw();
  }
}
