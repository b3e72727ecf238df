/** Setting up a position by hand. Each game has its own fields, and Rust checks every change. */
import { html, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { GAMES } from "../games";
import { asFailure, explain } from "../kit/failure";
import {
  type DiagramOf,
  type GameId,
  type LayoutOf,
  type OptionsOf,
  type State,
  stateOf,
} from "../kit/game";
import type { Editing } from "../kit/game-ui";
import { icon } from "../kit/icons";
import { t } from "../kit/words";
import { announce } from "../platform/announce";
import { commands } from "../platform/commands";
import type { Diagram, Failure, Listing } from "../platform/generated";
import { tellFailure } from "../widgets/dialog";
import { page } from "../widgets/page";
import type { RouteTo } from "../widgets/route";
import type { Frame, Screen } from "../widgets/screen";
import "./editor.css";

/** The editor as it was last left, to go on from when it is opened again. */
let lastLeft: RouteTo<"editor"> = { screen: "editor" };

/** One game's position as it is being typed. */
class Draft<G extends GameId> implements Editing<G> {
  readonly fields: () => TemplateResult;
  /** Why the position cannot occur. */
  problem: Failure | null = null;
  /** The check of the latest change. */
  checked: Promise<void> = Promise.resolve();

  constructor(
    private readonly frame: Frame,
    readonly listing: Listing,
    public diagram: DiagramOf<G>,
    public state: State<G>,
  ) {
    this.fields = GAMES[diagram.game].editor(this);
  }

  change(changes: Partial<DiagramOf<G>>): void {
    this.diagram = { ...this.diagram, ...changes };
    this.redraw();
    this.checked = this.check();
  }

  restart(
    options: Partial<OptionsOf<G>>,
    keep = (opening: LayoutOf<G>, _typed: LayoutOf<G>) => opening,
  ): void {
    this.checked = commands.opening(this.diagram.game, options).then(async (answer) => {
      const opening = answer as DiagramOf<G>;
      this.state = stateOf(await commands.positionOf(opening));
      this.change({ ...opening, layout: keep(opening.layout, this.diagram.layout) });
      await this.checked;
    }, tellFailure);
  }

  redraw(): void {
    this.frame.draw();
  }

  async check(): Promise<void> {
    const { diagram } = this;
    const answer = await commands.positionOf(diagram).catch(asFailure);
    if (diagram !== this.diagram) return;
    const before = this.problem && explain(this.problem);
    if ("kind" in answer) this.problem = answer;
    else {
      this.state = stateOf(answer);
      this.problem = answer.turn === null ? { kind: "game-over" } : null;
    }
    if (this.problem && explain(this.problem) !== before) announce(explain(this.problem));
    this.redraw();
  }
}

export class PositionEditor implements Screen {
  /** Each game keeps its draft while another's tab is open. */
  private readonly drafts = new Map<GameId, Draft<GameId>>();
  private readonly given: Partial<Record<GameId, Diagram>>;
  private game: GameId | undefined;

  constructor(
    private readonly frame: Frame,
    { game, drafts }: RouteTo<"editor">,
  ) {
    this.given = { ...lastLeft.drafts, ...drafts };
    this.game = game ?? lastLeft.game ?? frame.listings[0]?.game;
  }

  get route(): RouteTo<"editor"> {
    const typed = [...this.drafts].map(([game, { diagram }]) => [game, diagram]);
    const drafts = { ...this.given, ...Object.fromEntries(typed) };
    return { screen: "editor", game: this.game, drafts };
  }

  shown(): void {
    lastLeft = this.route;
  }

  async load(): Promise<void> {
    const listing = this.frame.listings.find(({ game }) => game === this.game);
    if (!listing || this.drafts.has(listing.game)) return;
    const { game } = listing;
    const diagram = this.given[game] ?? (await commands.opening(game, null));
    // A draft that cannot occur has nothing to draw, so the opening of its rule set stands in.
    const rules = "rules" in diagram.options ? { rules: diagram.options.rules } : null;
    const shown = await commands
      .positionOf(diagram)
      .catch(async () => commands.positionOf(await commands.opening(game, rules)));
    const draft = new Draft(this.frame, listing, diagram, stateOf(shown));
    this.drafts.set(game, draft);
    await draft.check();
  }

  render(): TemplateResult {
    const tabs = this.frame.listings.map(({ game }) => {
      const show = (): void => {
        this.game = game;
        this.load().then(() => this.frame.draw(), tellFailure);
      };
      return html`<button type="button" class="btn btn-paper" data-tab=${game} aria-pressed=${game === this.game}
        @click=${show}>${t(`${game}-title`)}</button>`;
    });
    const draft = this.game && this.drafts.get(this.game);
    const body = draft && keyed(draft, this.form(draft));
    return page(this.frame, t("edit-title"), body, html`<div class="tabs">${tabs}</div>`);
  }

  private form(draft: Draft<GameId>): TemplateResult {
    const submit = async (event: Event): Promise<void> => {
      event.preventDefault();
      await draft.checked;
      if (draft.problem) announce(explain(draft.problem));
      else await this.frame.navigate({ screen: "analysis", diagram: draft.diagram });
    };
    return html`<form class="setup editor sheet raised" novalidate data-game=${draft.diagram.game} @submit=${submit}>
      <div class="setup-fields">${draft.fields()}</div>
      <div class="editor-foot">
        <p class="refusal">${draft.problem && explain(draft.problem)}</p>
        <button class="btn btn-primary" data-button="analyse" aria-disabled=${draft.problem !== null}>
          ${icon("analyse")} ${t("edit-analyse")}</button>
      </div>
    </form>`;
  }
}
