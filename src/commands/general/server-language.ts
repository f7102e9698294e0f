// The `language` option of `/settings`.
import type { APIEmbedField } from 'discord.js';
import { endOfDay, todayIn } from '../../games/day/calendar.js';
import { words } from '../../games/language-words.js';
import { quote, type Refusal, refuse } from '../../games/refusal.js';
import { closestTo, languageOf } from '../../games/spoken.js';
import { relativeTime } from '../../games/time.js';
import { folded, type Language } from '../../games/words.js';
import { changeServerSettings, languageOn } from '../../tables/server-settings.js';
import type { Caller, Typing } from '../call.js';
import type { Choice } from '../command.js';
import { namesOf } from '../languages.js';

const UNSET = 'none';

/** Each choice, with all that may be typed for it. The way back to no language comes first. */
function choicesFor(caller: Caller): (Choice & { value: string; names: string[] })[] {
  const unset = caller.t(words.unset);
  const spoken = caller.services.languages.map(({ tag }) => {
    const name = `${namesOf(caller, tag).join(' · ')} (${tag})`;
    return { name, value: tag, names: [name, tag, ...namesOf(caller, tag), ...namesOf(caller, languageOf(tag))] };
  });
  return [{ name: unset, value: UNSET, names: [unset, UNSET] }, ...spoken];
}

export async function suggestSpoken(typing: Typing): Promise<Choice[]> {
  return choicesFor(typing)
    .filter(({ names }) => names.some((name) => folded(name).startsWith(folded(typing.text))))
    .map(({ name, value }) => ({ name, value }));
}

/** The tag of the language that an admin has chosen or typed, or `null` for none. */
export function spokenNamed(caller: Caller, typed: string): string | null | Refusal {
  const { languages } = caller.services;
  const named = choicesFor(caller).find(({ names }) => names.some((name) => folded(name) === folded(typed)));
  const tag = named?.value ?? closestTo(typed.trim(), languages);
  if (tag) return tag === UNSET ? null : tag;
  const tags = languages.map((each) => each.tag);
  return refuse('not-spoken', words.unknown, { text: quote(typed), languages: { languages: tags } });
}

/** Resolves to what the admin is told. */
export async function changeLanguage({ services, place, t }: Caller, language: string | null): Promise<string> {
  const settings = await changeServerSettings(services, place.scope, (before) => {
    const { day } = todayIn(before.calendar, services.clock.now());
    return { language, languageChange: { day, from: languageOn(before, day) } };
  });
  const { calendar, languageChange: change } = settings;
  const changed = language ? t(words.set, { language: { language } }) : t(words.wasUnset);
  if (!change || (change.from ?? 'en') === (language ?? 'en')) return changed;
  return `${changed}\n${t(words.dailyWaits, { when: relativeTime(endOfDay(calendar, change.day)) })}`;
}

export function languageField(language: string | null, t: Language): APIEmbedField {
  const value = language ? t(words.stands, { language: { language } }) : t(words.standsUnset);
  return { name: t(words.title), value };
}
