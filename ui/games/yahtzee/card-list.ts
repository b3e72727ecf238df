/** Choosing a card: one button that shows the chosen one, and the list of all the others. */
import { html, type TemplateResult } from "lit-html";
import type { CardDraft } from "../../kit/game-ui";
import { icon, iconButton } from "../../kit/icons";
import { t } from "../../kit/words";
import { commands } from "../../platform/commands";
import type { Card, ShownCard } from "../../platform/generated";
import { type Dialog, showDialog, tellFailure } from "../../widgets/dialog";
import { aboutRules, rulesName } from "./names";
import "./card-list.css";

/** The rule sets that few look for come last. */
const RARE = ["free-joker", "no-joker", "three", "three-in-order"];

function words(rules: Card, withAbout = true): TemplateResult {
  return html`<span class="card-words"><strong>${rulesName(rules)}</strong>${withAbout ? html`<small>${aboutRules(rules)}</small>` : null}</span>`;
}

export function cardButton(rules: Card, open: () => void, withAbout = true): TemplateResult {
  return html`<button type="button" class="btn btn-paper card-choice" data-button="cards" aria-haspopup="dialog" @click=${open}>
    ${words(rules, withAbout)}<span class="card-more">${t("cards-change")}${icon("next")}</span></button>`;
}

/** A built-in card is only a start, and an own one is changed in place. */
function draftOf({ card, file }: ShownCard): CardDraft {
  return card.key ? { file: { ...file, name: t("cards-ours") } } : { file, replaces: file };
}

/** Resolves with the card that is chosen. With `edit`, cards can also be changed, made and opened. */
export async function chooseCard(
  chosen: Card,
  edit?: (draft: CardDraft) => void,
): Promise<Card | undefined> {
  const loaded = await Promise.all([commands.cards(), commands.showCard(chosen)]).catch(
    tellFailure,
  );
  if (!loaded) return undefined;
  const [all, current] = loaded;
  const isRare = ({ card }: ShownCard): number => Number(RARE.includes(card.key ?? ""));
  const cards = all.toSorted((a, b) => isRare(a) - isRare(b));
  const row = (each: ShownCard, { close }: Dialog<Card | CardDraft>): TemplateResult => {
    const isChosen = JSON.stringify(each.file) === JSON.stringify(current.file);
    const label = t(each.card.key ? "cards-start-from" : "cards-edit", {
      card: rulesName(each.rules),
    });
    return html`<li><button type="button" class="btn btn-paper card-choice" data-rules=${each.card.key ?? each.card.name}
        aria-current=${isChosen} ?autofocus=${isChosen} @click=${() => close(each.rules)}>${words(each.rules)}${isChosen ? icon("check") : null}</button>
      ${edit && iconButton("pencil", label, () => close(draftOf(each)))}</li>`;
  };
  const actions = ({ close }: Dialog<Card | CardDraft>): TemplateResult => {
    const open = async (): Promise<void> => {
      const opened = await commands.importCard(t("cards-file-kind")).catch(tellFailure);
      if (opened) close(opened.rules);
    };
    const fresh = (): void => close({ file: { ...current.file, name: t("cards-ours") } });
    return html`<div class="dialog-actions">
      <button type="button" class="btn btn-paper" data-button="open-card" @click=${open}>${icon("import")} ${t("cards-open")}</button>
      <button type="button" class="btn btn-primary" data-button="new-card" @click=${fresh}>${icon("plus")} ${t("cards-ours")}</button></div>`;
  };
  const answer = await showDialog<Card | CardDraft>({
    title: () => t("cards-title"),
    wide: true,
    body: (dialog) =>
      html`<ul class="card-list">${cards.map((each) => row(each, dialog))}</ul>${edit && actions(dialog)}`,
  });
  if (typeof answer !== "object" || !("file" in answer)) return answer;
  edit?.(answer);
  return undefined;
}
