/** Every word on screen comes from the Fluent catalogue, which is the `.ftl` files in `languages`. */
import LANGUAGES from "virtual:languages";
import { FluentBundle, type FluentVariable } from "@fluent/bundle";
import type { Player } from "../platform/generated";
import { type Catalogue, LONGEST } from "./catalogue";
import { whenDownloaded } from "./download";
import type { MessageId } from "./message-ids";
import { defaultSeat, ownLevel } from "./seated";
import { languageSetting } from "./settings";

/** The system's languages, the most wanted first, as `de` or `de-AT`. */
let systemLocales: string[] = [];
/** The language that is shown, with the system's region if the system speaks it. */
let locale = "en";
/** The language's own messages, and then the English of any that it lacks. */
let bundles: FluentBundle[] = [];

export function setSystemLanguages(languages: string[]): void {
  // A system may report its language as "C", which is not a valid language tag.
  const tagIn = (text: string): string[] =>
    /^[a-z]{2,3}(-[A-Z]{2})?\b/.exec(text.replace("_", "-"))?.slice(0, 1) ?? [];
  systemLocales = languages.flatMap(tagIn);
}

/** This follows the system's own conventions, whatever language Hotseat is set to. */
export function systemWritesDecimalComma(): boolean {
  return (0.5).toLocaleString(systemLocales[0] ?? "en").includes(",");
}

/** The languages that can be chosen, each by its own name. */
export function languagesOffered(): { value: string; label: string }[] {
  return Object.entries(LANGUAGES)
    .filter(([tag]) => tag !== LONGEST)
    .map(([value, { name }]) => ({ value, label: name }))
    .sort((a, b) => a.label.localeCompare(b.label, "en"));
}

function withoutRegion(tag: string): string {
  return tag.replace(/-.*/, "");
}

/** The first that Hotseat has of the chosen language and the system's. */
export function wantedLanguage(): string {
  const wishes = [languageSetting(), ...systemLocales].flatMap((tag) => [tag, withoutRegion(tag)]);
  return wishes.find((tag) => Object.hasOwn(LANGUAGES, tag)) ?? "en";
}

function bundleOf(tag: string, body: Catalogue["own"]): FluentBundle {
  const bundle = new FluentBundle(tag, { useIsolating: false });
  bundle.addResource({ body });
  return bundle;
}

/** Fetches the language that is wanted. Until that has come, the one before is still spoken. */
export async function applyLanguage(): Promise<void> {
  const tag = wantedLanguage();
  const { load } = LANGUAGES[tag] as (typeof LANGUAGES)[string];
  const { own, english } = (await whenDownloaded(load())).default;
  if (tag !== wantedLanguage()) return;
  locale = systemLocales.find((each) => withoutRegion(each) === tag) ?? tag;
  bundles = [bundleOf(locale, own), bundleOf("en", english)];
  document.documentElement.lang = tag;
}

/** Whether a message exists. Use it for those that only some games or rule sets have. */
export function has(id: string): id is MessageId {
  return bundles.some((bundle) => bundle.hasMessage(id));
}

export function t(id: MessageId, values: Record<string, FluentVariable> = {}): string {
  for (const bundle of bundles) {
    const pattern = bundle.getMessage(id)?.value;
    if (pattern) return bundle.formatPattern(pattern, values);
  }
  throw new Error(`no message called ${id}`);
}

/** As in "Hint: roll". French has a space before the colon. */
export function labelled(label: string, text: string | number): string {
  return t("labelled", { label, text });
}

/** Making a formatter takes far longer than using one, so each is kept for its language and options. */
function cached<O, F>(Formatter: new (language: string, options: O) => F): (options: O) => F {
  const made = new Map<string, F>();
  return (options) => {
    const key = `${locale} ${JSON.stringify(options)}`;
    const formatter = made.get(key) ?? new Formatter(locale, options);
    made.set(key, formatter);
    return formatter;
  };
}

const listFormat = cached(Intl.ListFormat);
const numberFormat = cached(Intl.NumberFormat);
const dateFormat = cached(Intl.DateTimeFormat);

export function listOf(items: string[]): string {
  return listFormat({}).format(items);
}

/** As in "4, 5 or 6". */
export function alternatives(items: string[]): string {
  return listFormat({ type: "disjunction" }).format(items);
}

/** Lists rising numbers, with runs shortened: "0, 2, 4 or 6", or "0 or 5–30". */
export function spansOf(numbers: number[]): string {
  const runs: number[][] = [];
  for (const number of numbers) {
    const run = runs.at(-1);
    if (run?.at(-1) === number - 1) run.push(number);
    else runs.push([number]);
  }
  return alternatives(
    runs.flatMap((run) => (run.length > 2 ? `${run[0]}–${run.at(-1)}` : run.map(String))),
  );
}

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

export type Named = Pick<Player, "name"> & Partial<Pick<Player, "level" | "assisted">>;

/** A name as it is shown. "Player 2" is translated, and a level's seat gets its robot's name. */
export function localName(player: Named): string {
  const [level, seat] = [ownLevel(player), defaultSeat(player.name)];
  if (level) return t(`robot-${level}`) + (/ \d$/.exec(player.name)?.[0] ?? "");
  return seat ? t("default-name", { seat }) : player.name;
}

/**
 * A name to put in a sentence. A right-to-left name is wrapped in Unicode isolates, or it would
 * reorder the text around it.
 */
export function nameOf(player: Named): string {
  return isolated(localName(player));
}

/** The same for any text of the players' own. */
export function isolated(text: string): string {
  return RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}

export function numberOf(value: number, decimals = 0): string {
  return numberFormat({ minimumFractionDigits: decimals, maximumFractionDigits: decimals }).format(
    value,
  );
}

/** The year is left out if it is this one. */
export function dayOf(milliseconds: number, time: Intl.DateTimeFormatOptions = {}): string {
  const date = new Date(milliseconds);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return dateFormat({ year, month: "short", day: "numeric", ...time }).format(date);
}

/** The first date or number that a page formats takes far longer than any other. */
export function prepareFormats(): void {
  dayOf(Date.now());
  numberOf(0);
}

export function dateOf(milliseconds: number): string {
  return dayOf(milliseconds, { hour: "numeric", minute: "2-digit" });
}

export function quoted(text: string): string {
  return t("quoted", { text });
}

/** Two chances to compare: in whole percents, unless those would look the same. */
export function percentsOf(parts: number[]): string[] {
  const whole = parts.map((part) => percentOf(part, 0));
  const misleads = whole[0] === whole[1] || parts.some((part) => part > 0 && part < 0.005);
  return misleads ? parts.map((part) => percentOf(part)) : whole;
}

export function percentOf(part: number, decimals = 1): string {
  return numberFormat({ style: "percent", minimumFractionDigits: decimals }).format(part);
}
