/** The gallery of themes. A preview is painted from a theme's colours, without loading it. */
import BUNDLED from "virtual:themes";
import { html, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { live } from "lit-html/directives/live.js";
import { badge } from "../kit/badge";
import { die } from "../kit/die";
import { icon, iconButton } from "../kit/icons";
import { keyCaps } from "../kit/key-caps";
import { nameTag } from "../kit/name";
import { remember } from "../kit/settings";
import { t } from "../kit/words";
import { commands } from "../platform/commands";
import { IN_BROWSER } from "../platform/system";
import { confirm, tellFailure } from "../widgets/dialog";
import { soleScheme } from "./computed";
import { addTheme, ownThemes, passesTrial } from "./own";
import { derivePalette } from "./palette";
import { applyTheme, DEFAULT_THEME, isDark, OWN } from "./theme";
import type { ThemeColours } from "./variables";
import "./gallery.css";

/** The themes that are offered before all are asked for. */
const FEW = [DEFAULT_THEME, "minty", "sketchy", "darkly"];

function current(): string {
  return document.documentElement.dataset.theme ?? DEFAULT_THEME;
}

function preview(colours: ThemeColours, dark: boolean): TemplateResult {
  const mode = dark ? "dark" : "light";
  const variables = { ...BUNDLED.bootstrap?.[mode], ...colours[mode] };
  const palette = { ...variables, ...derivePalette((name) => variables[name] ?? "") };
  const style = Object.entries(palette).map(([name, value]) => `${name}: ${value}`);
  return html`<span class="preview" .style=${style.join(";")}>
    <span class="preview-board">
      <span class="sheet player-1"><span class="worn">${badge({ badge: 1 })}</span></span>
      <span>${die(5)}<span class="preview-button"></span></span>
      <span class="sheet player-2"><span class="worn">${badge({ badge: 2 })}</span></span>
    </span>
  </span>`;
}

export class Gallery {
  private own = new Map<string, ThemeColours>();
  /** The theme that was in use stays on offer while others are tried. */
  private offered = [...FEW, current()];

  constructor(private readonly redraw: () => void) {}

  async load(): Promise<void> {
    this.own = await ownThemes();
  }

  render(): TemplateResult {
    const title = (id: string): string => id.charAt(0).toUpperCase() + id.slice(1);
    const add = (): void => void this.add().catch(tellFailure);
    const all = Object.entries(BUNDLED);
    const shown = all.filter(([id]) => this.offered.includes(id));
    const showAll = (): void => {
      this.offered = Object.keys(BUNDLED);
      this.redraw();
      document.querySelector<HTMLElement>(".gallery :checked")?.focus();
    };
    return html`<fieldset>
      <legend>${t("theme-title")}</legend>
      <div class="gallery">
        ${shown.map(([id, colours]) => this.tile(id, title(id), colours))}
        ${[...this.own].map(([name, colours]) => this.tile(OWN + name, name, colours))}
        ${shown.length < all.length ? html`<button type="button" class="btn btn-paper theme-all" data-button="all-themes" @click=${showAll}>${icon("grid")} ${t("theme-all", { count: all.length })}</button>` : null}
        <button type="button" class="btn btn-paper theme-add" @click=${add}>${icon("plus")} ${t("theme-add")}</button>
      </div>
      <p class="form-text">${IN_BROWSER ? t("theme-way-back-web") : t("theme-way-back", { keys: keyCaps("Ctrl+Shift+T") })}</p>
    </fieldset>`;
  }

  private tile(id: string, name: string, colours: ThemeColours): TemplateResult {
    const only = soleScheme(colours);
    const remove = (): void => void this.remove(name).catch(tellFailure);
    return html`<div class="theme">
      <label>
        ${guard([colours, isDark()], () => preview(colours, isDark() && only !== "light"))}
        <span class="theme-name">
          <input class="radio-dot" type="radio" name="theme" value=${id}
            .checked=${live(id === current())} @change=${() => this.choose(id)} />
          <span><b>${nameTag({ name })}</b> ${only ? html`<small>${t(`theme-${only}`)}</small>` : null}</span>
        </span>
      </label>
      ${id.startsWith(OWN) ? iconButton("trash", t("theme-remove", { name }), remove) : null}
    </div>`;
  }

  private async choose(id: string): Promise<void> {
    const before = current();
    await applyTheme(id);
    if (id.startsWith(OWN) && !(await passesTrial())) await applyTheme(before);
    remember("theme", current());
    this.redraw();
  }

  private async add(): Promise<void> {
    const name = await addTheme();
    if (name === null) return;
    await this.load();
    await this.choose(OWN + name);
  }

  private async remove(name: string): Promise<void> {
    if (!(await confirm(t("theme-remove", { name }), t("theme-remove-text"), t("discard-yes"))))
      return;
    await commands.removeTheme(name);
    await this.load();
    if (current() === OWN + name) await this.choose(DEFAULT_THEME);
    else this.redraw();
  }
}
