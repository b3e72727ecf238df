/** The list of games in a night's set-up. */
import { html, type TemplateResult } from "lit-html";
import { formatOf, titleWith } from "../board/title";
import { GAMES } from "../games";
import { icon, iconButton } from "../kit/icons";
import { select } from "../kit/select";
import { setups } from "../kit/settings";
import { t } from "../kit/words";
import { type Listing, type NewRound, NIGHT_LIMITS } from "../platform/generated";
import "./night.css";

export class RoundsForm {
  /** A new list after each change. */
  value: NewRound[];
  /** Each game in each of its formats. */
  private readonly offered: NewRound[];

  /** Without an `earlier` list, there is one of each game. */
  constructor(
    private readonly listings: Listing[],
    earlier: NewRound[] | undefined,
    private readonly changed: () => void,
  ) {
    const formats = listings.flatMap(({ game }) => {
      const last = GAMES[game].offersLastFormat && setups()[game];
      const all = [...GAMES[game].formats(), ...(last ? [last.options] : [])];
      return all.map((options) => ({ game, options, handicaps: [] }));
    });
    const byLabel = [...formats, ...(earlier ?? [])].map((round) => this.label(round));
    this.offered = [...formats, ...(earlier ?? [])].filter(
      (_, at) => byLabel.indexOf(byLabel[at] ?? "") === at,
    );
    this.value = earlier ?? listings.flatMap(({ game }) => this.usual(game));
  }

  private get isFull(): boolean {
    return this.value.length >= NIGHT_LIMITS.most_games;
  }

  render(players: number): TemplateResult {
    const options = this.offered.map((each) => ({
      value: this.label(each),
      label: this.label(each),
    }));
    const row = (round: NewRound, index: number): TemplateResult => {
      const number = index + 1;
      const replace = (...others: NewRound[]): void =>
        this.set(this.value.flatMap((each, at) => (at === index ? others : each)));
      const choose = (value: string): void =>
        replace(this.offered.find((each) => this.label(each) === value) ?? round);
      return html`<li class="seat-row"><span class="cover">${GAMES[round.game].cover()}</span>
        ${select(t("night-game-number", { number }), this.label(round), options, choose)}
        ${this.value.length > 1 ? iconButton("close", t("night-remove", { number }), () => replace()) : null}</li>`;
    };
    const pairsOnly = this.listings.filter(({ most_players }) => most_players < players);
    const knockOuts = pairsOnly.filter(({ game }) => this.value.some((it) => it.game === game));
    return html`<ol class="rounds-form">${this.value.map(row)}</ol>
      <div class="seat-tools"><button type="button" class="btn btn-paper" data-button="add-game"
        aria-disabled=${this.isFull} @click=${() => this.isFull || this.add()}>${icon("plus")} ${t("night-add")}</button></div>
      <p class="form-text mb-0">${t("night-scoring")}
        ${knockOuts.map(({ game }) => t("night-knock-out-note", { game: t(`${game}-title`) }))}</p>`;
  }

  private label({ game, options }: NewRound): string {
    return titleWith(game, formatOf(game, options, this.listings));
  }

  private usual(game: string | undefined): NewRound[] {
    return this.offered.filter((each) => each.game === game).slice(0, 1);
  }

  /** The games go round in the order of Home. */
  private add(): void {
    const last = this.listings.findIndex(({ game }) => game === this.value.at(-1)?.game);
    this.set([
      ...this.value,
      ...this.usual(this.listings[(last + 1) % this.listings.length]?.game),
    ]);
  }

  private set(rounds: NewRound[]): void {
    this.value = rounds;
    this.changed();
  }
}
