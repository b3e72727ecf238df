/** Setting up a position by hand. Each game has its own fields, and Rust checks every change. */
import { html, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { GAMES } from "../games";
import { announce } from "../shared/announce";
import { commands } from "../shared/commands";
import { asFailure, explain } from "../shared/failure";
import {
  type DiagramOf,
  type GameId,
  type LayoutOf,
  type OptionsOf,
  type State,
  stateOf,
} from "../shared/game";
import type { Editing } from "../shared/game-ui";
import type { Diagram, Failure, Listing } from "../shared/generated";
import { icon } from "../shared/icons";
import { t } from "../shared/words";
import { tellFailure } from "../widgets/dialog";
import { leaveOnEscape, page } from "../widgets/page";
import type { Frame, Screen } from "../widgets/screen";
import "./editor.css";

/** The position that was last changed is kept under this key, to outlast leaving and a reload. */
const LAST_DRAFT = "position";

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
    sessionStorage.setItem(LAST_DRAFT, JSON.stringify(this.diagram));
    this.redraw();
    this.checked = this.check();
  }

  restart(options: Partial<OptionsOf<G>>, keep = (opening: LayoutOf<G>) => opening): void {
    this.checked = commands.opening(this.diagram.game, options).then(async (answer) => {
      const opening = answer as DiagramOf<G>;
      this.state = stateOf(await commands.lookAt(opening));
      this.change({ ...opening, layout: keep(opening.layout) });
      await this.checked;
    }, tellFailure);
  }

  redraw(): void {
    this.frame.draw();
  }

  async check(): Promise<void> {
    const { diagram } = this;
    const answer = await commands.lookAt(diagram).catch(asFailure);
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
  readonly address = "set-up/position";
  /** Each game keeps its draft while another's tab is open. */
  private readonly drafts = new Map<GameId, Draft<GameId>>();
  private readonly given: Diagram | null;
  private game: GameId | undefined;

  constructor(
    private readonly frame: Frame,
    given: Diagram | null,
    private readonly back: () => void,
  ) {
    this.given =
      given ?? (JSON.parse(sessionStorage.getItem(LAST_DRAFT) ?? "null") as Diagram | null);
    this.game = this.given?.game ?? frame.listings[0]?.game;
  }

  async load(): Promise<void> {
    const listing = this.frame.listings.find(({ game }) => game === this.game);
    if (!listing || this.drafts.has(listing.game)) return;
    const { game } = listing;
    const diagram = this.given?.game === game ? this.given : await commands.opening(game, null);
    // A draft that cannot occur has nothing to draw, so the opening of its rule set stands in.
    const rules = "rules" in diagram.options ? { rules: diagram.options.rules } : null;
    const shown = await commands
      .lookAt(diagram)
      .catch(async () => commands.lookAt(await commands.opening(game, rules)));
    const draft = new Draft(this.frame, listing, diagram, stateOf(shown));
    this.drafts.set(game, draft);
    await draft.check();
  }

  key(name: string): boolean {
    return leaveOnEscape(name, this.back);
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
    return page(
      this.frame,
      t("edit-title"),
      body,
      html`<div class="tabs">${tabs}</div>`,
      this.back,
    );
  }

  private form(draft: Draft<GameId>): TemplateResult {
    const submit = async (event: Event): Promise<void> => {
      event.preventDefault();
      await draft.checked;
      if (draft.problem) announce(explain(draft.problem));
      else this.frame.analyse(draft.diagram, this, true);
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
