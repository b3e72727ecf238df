/** The set-up screen: who plays, and with what options. Rust validates both. */
import { html, type TemplateResult } from "lit-html";
import { showHowTo } from "../board/how-to";
import { GAMES, prepareDeal, usualOptions } from "../games";
import { asFailure, explain } from "../kit/failure";
import type { GameId, OptionsOf } from "../kit/game";
import { iconButton } from "../kit/icons";
import { OptionsForm } from "../kit/options-form";
import { setups } from "../kit/settings";
import { labelled, t } from "../kit/words";
import { Seats } from "../people/seats";
import { SeatsForm } from "../people/seats-form";
import { diceChoice, setupForm, showRefusal } from "../people/setup-form";
import { commands } from "../platform/commands";
import type { Failure, Listing } from "../platform/generated";
import { tell } from "../widgets/dialog";
import { page } from "../widgets/page";
import type { RouteTo } from "../widgets/route";
import type { Frame, Screen } from "../widgets/screen";

/** A listing has the defaults of one rule set, and the options may be those of another. */
function withDefaults<O>(options: O, listing: Listing): O {
  return { ...(listing.options as O), ...options };
}

export class SetupScreen<G extends GameId> implements Screen {
  readonly drawsEarly = true;
  private readonly seats: Seats;
  private readonly seatsForm: SeatsForm;
  private readonly form: OptionsForm<OptionsOf<G>>;
  private readonly dice: OptionsForm<{ real_dice: boolean }>;
  private readonly game: G;
  private readonly listing: Listing;
  /** Whether this is the score pad's set-up, which has real dice and no robots. */
  private readonly isPad: boolean;
  /** Real dice that are chosen as the screen opens must be in plain view. */
  private readonly showsDice: boolean;

  constructor(
    private readonly frame: Frame,
    { game, draft, isPad = false }: RouteTo<"set-up">,
  ) {
    const listing = frame.listings.find((each) => each.game === game) as Listing;
    [this.game, this.listing] = [game as G, listing];
    const last = setups()[game];
    const seated = last ?? Object.values(setups()).at(-1);
    this.seats = new Seats(listing.fewest_players, listing.most_players, seated);
    this.seats.setHandicaps(game, last?.handicaps);
    if (draft?.seats) this.seats.all = draft.seats;
    this.seatsForm = new SeatsForm(this.seats, () => frame.draw());
    this.seatsForm.handicapLimits.set(game, listing.most_handicap);
    const options = withDefaults((draft?.options ?? usualOptions(game)) as OptionsOf<G>, listing);
    this.form = new OptionsForm(options, () => void this.refreshLimits());
    const real_dice = draft?.realDice ?? (isPad || last?.real_dice === true);
    [this.isPad, this.showsDice, this.seatsForm.offersComputer] = [isPad, real_dice, !isPad];
    this.dice = new OptionsForm({ real_dice }, () => frame.draw());
  }

  get route(): RouteTo<"set-up"> {
    const [seats, realDice] = [this.seats.typed, this.dice.values.real_dice];
    return {
      screen: "set-up",
      game: this.game,
      isPad: this.isPad,
      draft: { seats, options: this.form.values, realDice },
    };
  }

  async load(): Promise<void> {
    await Promise.all([this.seats.load(), this.refreshLimits()]);
  }

  render(): TemplateResult {
    const ui = GAMES[this.game];
    const title = t(`${this.game}-title`);
    const { main, more, hasDice, expertNote } = ui.options(this.form, (draft) => {
      void this.frame.navigate({ screen: "card", draft, setUp: this.route });
    });
    const help = iconButton("help", t("how-to-title", { game: title }), () =>
      showHowTo(this.game, this.form.values),
    );
    const warns = expertNote && this.seats.table.levels.includes("expert");
    const dice = hasDice && !this.isPad ? diceChoice(this.dice) : null;
    const fields = html`${main ? html`<fieldset><legend>${t("setup-options")}</legend>${main}</fieldset>` : null}
      ${this.showsDice ? dice : null}
      <fieldset>
        <legend>${t("setup-players")}</legend>
        ${this.seatsForm.render()}
        ${warns ? html`<p class="form-text mb-0">${expertNote}</p>` : null}
      </fieldset>
      ${this.seatsForm.more(html`${this.showsDice ? null : dice}<div>${more}</div>`)}`;
    const body = setupForm(ui.cover(), fields, t("setup-start"), () =>
      this.frame.alone(() => this.start()),
    );
    return page(this.frame, this.isPad ? labelled(t("scorepad-title"), title) : title, body, help);
  }

  /** The options and the dice, without those that the chosen rules do not have. */
  private chosen(): { options: OptionsOf<G>; real_dice: boolean } {
    const { unused = [], hasDice } = GAMES[this.game].options(this.form);
    const options = { ...this.form.values };
    for (const option of unused) delete options[option];
    return { options, real_dice: hasDice && this.dice.values.real_dice };
  }

  private async refreshLimits(): Promise<void> {
    const { values } = this.form;
    const { options } = this.chosen();
    const listing = await commands.describe(this.game, options).catch(() => this.listing);
    if (values === this.form.values) {
      this.form.limits = listing.limits;
      this.seatsForm.handicapLimits.set(this.game, listing.most_handicap);
      this.form.values = withDefaults(values, listing);
      prepareDeal({ game: this.game, options });
    }
    this.frame.draw();
  }

  private async start(): Promise<void> {
    const { game, seats } = this;
    await seats.keepLooks();
    const setup = { game, ...this.chosen(), ...seats.table, handicaps: seats.handicaps(game) };
    // The pad has a button of its own on Home, so the game's card keeps its dice.
    const remembered = this.isPad ? { real_dice: setups()[game]?.real_dice ?? false } : {};
    await this.frame.start(setup, remembered).catch((thrown) => this.refused(asFailure(thrown)));
  }

  private refused(failure: Failure): void {
    const message = explain(failure);
    const game = failure.kind === "handicap" ? this.game : undefined;
    if ("seat" in failure) this.seatsForm.problem = { seat: failure.seat, game, message };
    else if ("option" in failure) this.form.problem = { option: failure.option, message };
    else void tell(t("error-title"), message);
    this.frame.draw();
    showRefusal(message);
  }
}
