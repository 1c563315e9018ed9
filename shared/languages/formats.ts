import { DAY_MS, HOUR_MS } from '../durations.ts';
import { currentLanguage, type Language, localeOf, standardLocale } from './language.ts';

const formatters = new Map<string, unknown>();

/** Making an `Intl` formatter costs far more than using one. */
function formatter<Options, Formatter>(
  Kind: new (locale: string, options: Options) => Formatter,
  locale: string,
  options: Options,
): Formatter {
  const key = `${Kind.name} ${locale} ${JSON.stringify(options)}`;
  if (!formatters.has(key)) formatters.set(key, new Kind(locale, options));
  return formatters.get(key) as Formatter;
}

export function formatNumber(
  value: number,
  options: Intl.NumberFormatOptions = {},
  language: Language = currentLanguage(),
): string {
  return formatter(Intl.NumberFormat, localeOf(language), options).format(value);
}

/** With exactly `digits` decimals: "1.50", or "1,50". */
export function formatDecimal(value: number, digits: number, language?: Language): string {
  return formatNumber(value, { minimumFractionDigits: digits, maximumFractionDigits: digits }, language);
}

/** `share` is from 0 to 1. */
export function formatPercent(share: number, language?: Language): string {
  return formatNumber(share, { style: 'percent' }, language);
}

export function formatDate(
  at: number | Date,
  options: Intl.DateTimeFormatOptions = { dateStyle: 'medium' },
  language: Language = currentLanguage(),
): string {
  return formatter(Intl.DateTimeFormat, localeOf(language), options).format(at);
}

/** "A, B and C", or with `disjunction` "A, B or C". */
export function formatList(
  items: readonly string[],
  type: Intl.ListFormatType = 'conjunction',
  language: Language = currentLanguage(),
): string {
  return formatter(Intl.ListFormat, standardLocale(language), { type }).format(items);
}

const UNITS = [
  { unit: 'day', ms: DAY_MS },
  { unit: 'hour', ms: HOUR_MS },
  { unit: 'minute', ms: 60_000 },
] as const;

function inLargestUnit(ms: number): { unit: 'day' | 'hour' | 'minute' | 'second'; amount: number } {
  const largest = UNITS.find((each) => Math.abs(ms) >= each.ms) ?? { unit: 'second', ms: 1000 };
  return { unit: largest.unit, amount: ms / largest.ms };
}

/** In its largest unit: "15 seconds", "1.5 hours", or with `short` "15 secs". */
export function formatDuration(ms: number, unitDisplay: 'long' | 'short' = 'long', language?: Language): string {
  const { unit, amount } = inLargestUnit(ms);
  return formatNumber(amount, { style: 'unit', unit, unitDisplay, maximumFractionDigits: 1 }, language);
}

/** "in 3 hours", or for a negative time "3 hours ago". */
export function formatFromNow(ms: number, language: Language = currentLanguage()): string {
  const { unit, amount } = inLargestUnit(ms);
  return formatter(Intl.RelativeTimeFormat, localeOf(language), {}).format(Math.round(amount), unit);
}
