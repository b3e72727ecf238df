/** The part of a set-up that says who plays: portraits to tap, and a row for each seat. */
import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { repeat } from "lit-html/directives/repeat.js";
import { icon, iconButton } from "../kit/icons";
import { nameTag } from "../kit/name";
import { levelFace, portrait } from "../kit/portrait";
import { LEVELS, wearing } from "../kit/seated";
import { listOf, nameOf, t } from "../kit/words";
import { announce } from "../platform/announce";
import { commands } from "../platform/commands";
import { focusByKey } from "../platform/focus";
import type { GameId, Level, Person, Seat } from "../platform/generated";
import { tellFailure } from "../widgets/dialog";
import { askForLook } from "./look-dialog";
import type { SeatDraft, Seats } from "./seats";
import "./people.css";

/** How many earlier players get a portrait. The rest appear only as suggestions while typing. */
const OFFERED = 8;

export class SeatsForm {
  /** The name or the handicap that Rust has refused, and why. */
  problem: { seat: Seat; game?: GameId | undefined; message: string } | null = null;
  /** The games that a handicap can be given in, each with its largest. */
  handicapLimits = new Map<GameId, number>();
  offersComputer = true;
  /** Whether the order and the handicaps can be changed just now. */
  private showsMore = false;

  constructor(
    readonly seats: Seats,
    private readonly redraw: () => void,
  ) {}

  render(): TemplateResult {
    const { all, known, most } = this.seats;
    const waiting = known.filter((person) => !this.seats.seatOf(person));
    return html`<ol class="seats">${repeat(
      all,
      (draft) => draft,
      (draft, index) => this.seat(draft, index + 1),
    )}</ol>
      <div class="known">
        ${
          all.length < most
            ? html`<button type="button" class="pick" data-button="plus" @click=${() => this.add()}>
                <span class="newcomer-face">${icon("plus")}</span><span>${t("setup-add")}</span></button>`
            : null
        }
        ${repeat(
          waiting.slice(0, OFFERED),
          ({ name }) => name,
          (person) => this.person(person),
        )}
        ${
          this.offersComputer
            ? html`<div class="levels" role="group" aria-labelledby="levels-title">
                <span id="levels-title">${t("level-computer")}</span>
                ${LEVELS.map((level) => this.level(level))}
              </div>`
            : null
        }
        <datalist id="known">${waiting.slice(OFFERED).map(({ name }) => html`<option value=${name}></option>`)}</datalist>
      </div>`;
  }

  /** The one control behind which the order, the handicaps and any `rare` options wait. */
  more(rare: unknown = null): TemplateResult {
    const toggled = ({ target }: Event): void => {
      this.showsMore = (target as HTMLDetailsElement).open;
      this.redraw();
    };
    const shuffle = (): void => this.reorder(() => this.seats.shuffle());
    return html`<details class="setup-more" @toggle=${toggled}><summary>${t(rare ? "setup-more" : "setup-order-and-handicaps")}</summary>
      <div class="setup-rare"><div class="seat-tools">
        ${this.seats.all.length > 1 ? html`<button type="button" class="btn btn-paper" data-button="shuffle" @click=${shuffle}>${icon("shuffle")} ${t("setup-shuffle")}</button>` : null}
        <p class="form-text">${t("setup-handicaps-note")}</p>
      </div>${rare}</div></details>`;
  }

  private person(person: Person): TemplateResult {
    const tap = (): void => this.reorder(() => this.seats.take(person, null));
    return html`<button type="button" class="pick" data-person @click=${tap}>
      ${portrait(wearing(person.look))}${nameTag(person)}</button>`;
  }

  private level(level: Level): TemplateResult {
    const tap = (): void => this.reorder(() => this.seats.take(undefined, level));
    return html`<button type="button" class="pick" data-level=${level} @click=${tap}>
      ${levelFace(level)}<span>${t(`robot-${level}`)}</span> <small>${t(`level-${level}`)}</small></button>`;
  }

  private seat(draft: SeatDraft, seat: Seat): TemplateResult {
    const { all, fewest } = this.seats;
    const problem = this.problem?.seat === seat ? this.problem : null;
    const badName = !!problem && !problem.game;
    const look = draft.picked ?? draft.person?.look ?? { colour: seat, portrait: "fox" };
    const type = ({ target }: Event): void => {
      draft.name = (target as HTMLInputElement).value;
      this.edited();
    };
    const hold = (): void => {
      this.seats.replaced = seat - 1;
    };
    const moveUp = (): void => {
      this.reorder(() => this.seats.moveUp(draft));
      focusByKey(document.querySelectorAll<HTMLElement>(".seat-move")[all.indexOf(draft)]);
    };
    const remove = (): void => this.reorder(() => this.seats.remove(draft));
    const who = draft.level
      ? html`${portrait({ ...wearing(look), level: draft.level })}
          <span class="seat-level"><b>${t(`robot-${draft.level}`)}</b> <small>${t("seat-computer", { level: t(`level-${draft.level}`) })}</small></span>`
      : html`<button type="button" class="seat-look" title=${t("look-change", { seat })}
            aria-label=${t("look-change", { seat })} @click=${() => this.changeLook(draft).catch(tellFailure)}>
            ${portrait(wearing(look))}</button>
          <input id="name-${seat}" class="form-control ${badName ? "is-invalid" : ""}" dir="auto"
            list="known" autocomplete="off" spellcheck="false" aria-label=${t("setup-name", { seat })}
            aria-invalid=${badName} aria-describedby="name-${seat}-problem"
            placeholder=${t("default-name", { seat })} .value=${live(draft.name)} @focus=${hold} @input=${type} />`;
    // No handicap is given unseen.
    const hasHandicap = [...this.handicapLimits.keys()].some((game) =>
      draft.handicaps[game]?.trim(),
    );
    const move = t(seat === 1 ? "setup-move-last" : "setup-move-up", { seat });
    return html`<li class="seat">
      <div class="seat-row">${who}
        ${
          all.length > 1 && this.showsMore
            ? html`<button type="button" class="btn btn-quiet btn-icon seat-move" aria-label=${move} title=${move}
                @click=${moveUp}>${icon(seat === 1 ? "down" : "up")}</button>`
            : null
        }
        ${all.length > fewest || draft.level || draft.name ? iconButton("close", t("setup-remove", { seat }), remove) : null}
      </div>
      ${this.showsMore || hasHandicap ? this.handicaps(draft, seat) : null}
      <div id="name-${seat}-problem" class="invalid-feedback d-block">${problem?.message}</div>
    </li>`;
  }

  /** A seat shows its fields only once they are asked for. */
  private handicaps(draft: SeatDraft, seat: Seat): TemplateResult {
    const games = [...this.handicapLimits];
    if (Object.keys(draft.handicaps).length > 0) {
      return html`<div class="handicaps">${games.map(([game, max]) => this.handicap(draft, seat, game, max))}</div>`;
    }
    const open = (): void => {
      for (const [game] of games) draft.handicaps[game] = "";
      this.redraw();
      document.getElementById(`handicap-${games[0]?.[0]}-${seat}`)?.focus();
    };
    return html`<button type="button" class="btn btn-quiet give-handicap" @click=${open}>
      ${icon("gift")} ${t("setup-give-handicap")}
      <span class="visually-hidden">${t("default-name", { seat })}</span></button>`;
  }

  private handicap(draft: SeatDraft, seat: Seat, game: GameId, max: number): TemplateResult {
    const refused = this.problem?.seat === seat && this.problem.game === game;
    const type = ({ target }: Event): void => {
      draft.handicaps[game] = (target as HTMLInputElement).value;
      this.problem = null;
      this.redraw();
    };
    const label = t(`${game}-handicap`, { max });
    return html`<label><span>${this.handicapLimits.size > 1 ? html`<b>${t(`${game}-title`)}</b> ` : null}${label}
        <span class="visually-hidden">${t("default-name", { seat })}</span></span>
      <input id="handicap-${game}-${seat}" class="form-control ${refused ? "is-invalid" : ""}" inputmode="numeric"
        autocomplete="off" placeholder="0" aria-invalid=${refused} aria-describedby="name-${seat}-problem"
        .value=${live(draft.handicaps[game] ?? "")} @input=${type} /></label>`;
  }

  private async changeLook(draft: SeatDraft): Promise<void> {
    const { person } = draft;
    const own = this.seats.known.find(({ name }) => name === person?.name) ?? person;
    const look = own && (await askForLook(own.name, draft.picked ?? own.look));
    if (!look) return;
    // A newcomer's name may still be corrected, so their look is stored only as the game starts.
    const isKnown = this.seats.known.includes(own);
    draft.picked = isKnown ? undefined : look;
    if (isKnown) await commands.setLook(draft.name, look);
    await this.seats.load();
    this.redraw();
  }

  private add(): void {
    this.seats.all.push({ name: "", level: null, handicaps: {} });
    this.edited();
    document.getElementById(`name-${this.seats.all.length}`)?.focus();
  }

  /** Makes a change to the seats, and has a screen reader say their new order. */
  private reorder(change: () => void): void {
    change();
    this.edited();
    const { names, levels } = this.seats.table;
    const named = names.map((name, index) => {
      const level = levels[index];
      return nameOf(level ? { name, level } : { name });
    });
    announce(t("setup-order", { names: listOf(named) }));
  }

  private edited(): void {
    this.problem = null;
    this.redraw();
    void this.seats.identify().then(this.redraw);
  }
}
