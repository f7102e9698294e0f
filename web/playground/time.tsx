import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useView } from './view.js';

const FORMATS: Record<string, Intl.DateTimeFormatOptions> = {
  t: { timeStyle: 'short' },
  T: { timeStyle: 'medium' },
  d: { dateStyle: 'short' },
  D: { dateStyle: 'long' },
  f: { dateStyle: 'long', timeStyle: 'short' },
  F: { dateStyle: 'full', timeStyle: 'short' },
};

const UNITS = [
  ['year', 365 * 86_400],
  ['month', 30 * 86_400],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

function relative(seconds: number, locale: string): string {
  const [unit, size] = UNITS.find(([, size]) => Math.abs(seconds) >= size * 0.95) ?? ['second', 1];
  return new Intl.RelativeTimeFormat(locale).format(Math.round(seconds / size), unit);
}

function Countdown({ at, locale }: { at: number; locale: string }): JSX.Element {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  return <>{relative((at - now) / 1000, locale)}</>;
}

/** A moment, in one of the formats of Discord's `<t:…>`, and in the language of the player's Discord. */
export function Time({ at, format }: { at: number; format: string }): JSX.Element {
  const { locale } = useView().player;
  const date = new Date(at);
  return (
    <time dateTime={date.toISOString()} title={date.toLocaleString(locale, FORMATS.F)}>
      {format === 'R' ? <Countdown at={at} locale={locale} /> : date.toLocaleString(locale, FORMATS[format])}
    </time>
  );
}
