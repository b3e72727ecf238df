/** The settings, in a dialog so that they can be changed in the middle of a game. */
import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { icon } from "../kit/icons";
import { applyMotion } from "../kit/motion";
import { select } from "../kit/select";
import {
  CHOICES,
  type Choices,
  choice,
  languageSetting,
  remember,
  siteSetting,
} from "../kit/settings";
import { sound } from "../kit/sound";
import { applyTextSize } from "../kit/text-size";
import { canVibrate, feelRoll } from "../kit/vibration";
import { applyLanguage, has, languagesOffered, percentOf, t } from "../kit/words";
import type { Snapshot } from "../platform/generated";
import { IN_BROWSER } from "../platform/system";
import { askForSite } from "../share/site";
import { Gallery } from "../theme/gallery";
import { applyMode, onlyScheme } from "../theme/theme";
import { type Dialog, showDialog, tellFailure } from "../widgets/dialog";
import type { Frame } from "../widgets/screen";
import { BackupButtons } from "./backup";
import "./dialog.css";

const APPLY: Partial<Record<keyof Choices, () => void>> = {
  mode: applyMode,
  motion: applyMotion,
  sound: () => sound("bank"),
  vibration: feelRoll,
  size: applyTextSize,
};

/** The label of each value. One line for each setting lets the compiler check every message id. */
const LABELS: { [K in keyof Choices]: (value: Choices[K]) => string } = {
  mode: (value) => t(`setting-mode-${value}`),
  motion: (value) => t(`setting-motion-${value}`),
  pace: (value) => t(`setting-pace-${value}`),
  sound: (value) => t(`setting-sound-${value}`),
  vibration: (value) => t(`setting-vibration-${value}`),
  meter: (value) => t(`setting-meter-${value}`),
  sorted: (value) => t(`setting-sorted-${value}`),
  size: (value) => percentOf(Number(value) / 100, 0),
};

function segments<K extends keyof Choices>(key: K, redraw: () => void): TemplateResult {
  const segment = (value: Choices[K]): TemplateResult => {
    const choose = (): void => {
      remember(key, value);
      APPLY[key]?.();
      redraw();
    };
    return html`<label>
      <input type="radio" name=${key} value=${value} .checked=${live(choice(key) === value)} @change=${choose} />
      <span>${LABELS[key](value)}</span>
    </label>`;
  };
  const only = key === "mode" && onlyScheme();
  const noteId = `setting-${key}-note`;
  const note = has(noteId) ? t(noteId) : only && t(`theme-is-${only}`);
  return html`<fieldset>
    <legend>${t(`setting-${key}`)} ${note ? html`<small>${note}</small>` : null}</legend>
    <div class="segments">${CHOICES[key].map(segment)}</div>
  </fieldset>`;
}

/** It has a picture, for whoever cannot read the language that is shown. */
function languageField(redraw: () => void): TemplateResult {
  const [label, before] = [t("setting-language"), languageSetting()];
  const offered = [{ value: "system", label: t("setting-language-system") }, ...languagesOffered()];
  const choose = async (language: string): Promise<void> => {
    remember("language", language);
    await applyLanguage().catch((failure) => {
      remember("language", before);
      tellFailure(failure);
    });
    redraw();
  };
  return html`<fieldset data-setting="language">
    <legend>${icon("language")} ${label}</legend>${select(label, before, offered, choose)}
  </fieldset>`;
}

/** A browser's links lead to the site that it has open. */
function siteField(redraw: () => void): TemplateResult {
  return html`<fieldset class="backup"><legend>${t("site-title")}</legend><div>
    <button type="button" class="btn btn-paper" data-button="site" aria-describedby="site-now"
      @click=${() => askForSite().then(redraw)}>${icon("link")} ${t("site-change")}</button>
    <p id="site-now" class="form-text selectable">${siteSetting() ?? t("site-none")}</p></div></fieldset>`;
}

export async function showSettings(
  frame: Frame,
  restored: (running: Snapshot | null) => void,
): Promise<void> {
  let open: Dialog<void> | undefined;
  const redraw = (): void => {
    open?.draw();
    frame.draw();
  };
  const gallery = new Gallery(redraw);
  const backup = new BackupButtons(redraw, (running) => {
    gallery.load().then(redraw, redraw);
    restored(running);
  });
  gallery.load().then(redraw, redraw);
  await showDialog<void>({
    wide: true,
    title: () => t("settings-title"),
    body: (dialog) => {
      open = dialog;
      const keys = Object.keys(CHOICES) as (keyof Choices)[];
      const offered = keys.filter((key) => key !== "vibration" || canVibrate());
      return html`<div class="settings">${languageField(redraw)}${offered.map((key) => segments(key, redraw))}</div>
        ${backup.render()}${IN_BROWSER ? null : siteField(redraw)}${gallery.render()}`;
    },
  });
}
