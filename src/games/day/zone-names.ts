// The names of time zones, as people type them.
import { UTC } from './zones.js';

/** The platform lists these under names that their cities no longer have. It takes both. */
const RENAMED: Readonly<Record<string, string>> = {
  'Africa/Asmera': 'Africa/Asmara',
  'America/Godthab': 'America/Nuuk',
  'Asia/Calcutta': 'Asia/Kolkata',
  'Asia/Katmandu': 'Asia/Kathmandu',
  'Asia/Rangoon': 'Asia/Yangon',
  'Asia/Saigon': 'Asia/Ho_Chi_Minh',
  'Atlantic/Faeroe': 'Atlantic/Faroe',
  'Europe/Kiev': 'Europe/Kyiv',
};

/** Offered before anything is typed. */
const COMMON = [
  UTC,
  ...['Los_Angeles', 'Denver', 'Chicago', 'New_York', 'Mexico_City', 'Sao_Paulo'].map((city) => `America/${city}`),
  ...['London', 'Paris', 'Berlin', 'Kyiv', 'Istanbul', 'Moscow'].map((city) => `Europe/${city}`),
  ...['Lagos', 'Johannesburg'].map((city) => `Africa/${city}`),
  ...['Dubai', 'Kolkata', 'Jakarta', 'Shanghai', 'Manila', 'Seoul', 'Tokyo'].map((city) => `Asia/${city}`),
  'Australia/Sydney',
  'Pacific/Auckland',
];

const ZONES = [...new Set([...COMMON, ...Intl.supportedValuesOf('timeZone').map((zone) => RENAMED[zone] ?? zone)])];

const folded = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .trim()
    .replace(/[\s_]+/g, '_');

/** Abbreviations are left out on purpose: to the platform, `BST` is Bangladesh. */
function aliasOf(name: string): string | undefined {
  if (!name.includes('/') && name !== 'gmt') return undefined;
  try {
    const { timeZone } = new Intl.DateTimeFormat('en', { timeZone: name }).resolvedOptions();
    return RENAMED[timeZone] ?? timeZone;
  } catch {
    return undefined;
  }
}

/** The zone with this IANA name, or of this city, in any case. */
export function zoneNamed(typed: string): string | undefined {
  const name = folded(typed);
  return ZONES.find((zone) => `/${zone.toLowerCase()}`.endsWith(`/${name}`)) ?? aliasOf(name);
}

/** The zones that someone who has typed this much may mean, the likeliest first. */
export function zonesLike(typed: string): string[] {
  const [name, exact] = [folded(typed), zoneNamed(typed)];
  const having = (part: string): string[] => ZONES.filter((zone) => `/${zone.toLowerCase()}`.includes(part));
  return [...new Set([...(exact ? [exact] : []), ...having(`/${name}`), ...having(name)])];
}
