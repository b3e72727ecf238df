/** The part of a set-up that says who plays: portraits to tap, and a row for each seat. */
import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { repeat } from "lit-html/directives/repeat.js";
import { type IconName, icon, iconButton } from "../kit/icons";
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
  private showsHandicaps: boolean;

  constructor(
    readonly seats: Seats,
    private readonly redraw: () => void,
  ) {
    this.showsHandicaps = seats.all.some(({ handicaps }) => Object.keys(handicaps).length > 0);
  }

  render(): TemplateResult {
    const { all, known, most } = this.seats;
    const tool = (name: IconName, label: string, click: () => void): TemplateResult =>
      html`<button type="button" class="btn btn-paper" data-button=${name} @click=${click}>
        ${icon(name)} ${label}</button>`;
    return html`<div class="known">
        ${known.slice(0, OFFERED).map((person) => this.person(person))}
        <div class="levels" role="group" aria-labelledby="levels-title">
          <span id="levels-title">${t("level-computer")}</span>
          ${LEVELS.map((level) => this.level(level))}
        </div>
        <datalist id="known">${known.slice(OFFERED).map(({ name }) => html`<option value=${name}></option>`)}</datalist>
      </div>
      <ol class="seats">${repeat(
        all,
        (draft) => draft,
        (draft, index) => this.seat(draft, index + 1),
      )}</ol>
      <div class="seat-tools">
        ${all.length < most ? tool("plus", t("setup-add"), () => this.add()) : null}
        ${all.length > 1 ? tool("shuffle", t("setup-shuffle"), () => this.reorder(() => this.seats.shuffle())) : null}
        <button type="button" class="btn btn-paper" data-button="handicaps" aria-expanded=${this.showsHandicaps}
          @click=${() => this.toggleHandicaps()}>${icon("gift")} ${t("setup-handicaps")}</button>
      </div>
      ${this.showsHandicaps ? html`<p class="form-text mb-0">${t("setup-handicaps-note")}</p>` : null}`;
  }

  private person(person: Person): TemplateResult {
    const seated = this.seats.seatOf(person);
    const tap = (): void => {
      if (seated) this.seats.remove(seated);
      else this.seats.take(person, null);
      this.edited();
    };
    return html`<button type="button" class="pick" data-person aria-pressed=${!!seated} @click=${tap}>
      ${portrait(wearing(person.look))}${nameTag(person)}${seated ? icon("check") : null}</button>`;
  }

  private level(level: Level): TemplateResult {
    const tap = (): void => this.reorder(() => this.seats.take(undefined, level));
    return html`<button type="button" class="pick" data-level=${level} @click=${tap}>
      ${levelFace(level)}<span>${t(`level-${level}`)}</span></button>`;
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
          <span class="seat-level"><b>${t(`level-${draft.level}`)}</b> <small>${t("level-computer")}</small></span>`
      : html`<button type="button" class="seat-look" title=${t("look-change", { seat })}
            aria-label=${t("look-change", { seat })} @click=${() => this.changeLook(draft).catch(tellFailure)}>
            ${portrait(wearing(look))}</button>
          <input id="name-${seat}" class="form-control ${badName ? "is-invalid" : ""}" dir="auto"
            list="known" autocomplete="off" spellcheck="false" aria-label=${t("setup-name", { seat })}
            aria-invalid=${badName} aria-describedby="name-${seat}-problem"
            placeholder=${t("default-name", { seat })} .value=${live(draft.name)} @focus=${hold} @input=${type} />`;
    const move = t(seat === 1 ? "setup-move-last" : "setup-move-up", { seat });
    return html`<li class="seat">
      <div class="seat-row">${who}
        ${
          all.length > 1
            ? html`<button type="button" class="btn btn-quiet btn-icon seat-move" aria-label=${move} title=${move}
                @click=${moveUp}>${icon(seat === 1 ? "down" : "up")}</button>`
            : null
        }
        ${all.length > fewest || draft.level ? iconButton("close", t("setup-remove", { seat }), remove) : null}
      </div>
      ${this.showsHandicaps ? this.handicaps(draft, seat) : null}
      <div id="name-${seat}-problem" class="invalid-feedback d-block">${problem?.message}</div>
    </li>`;
  }

  /** With a field for each of several games, a seat shows its fields only once they are asked for. */
  private handicaps(draft: SeatDraft, seat: Seat): TemplateResult {
    const games = [...this.handicapLimits];
    if (games.length === 1 || Object.keys(draft.handicaps).length > 0) {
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

  /** Closing the fields takes the handicaps away, so that none is given unseen. */
  private toggleHandicaps(): void {
    this.showsHandicaps = !this.showsHandicaps;
    for (const draft of this.seats.all) draft.handicaps = {};
    this.edited();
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
