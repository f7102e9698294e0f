// The names of time zones, as people type them.
import { MINUTE } from '../time.js';
import { COMMON_ZONES } from './common-zones.js';
import { offsetAt } from './zones.js';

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

const ZONES = [
  ...new Set([
    ...Object.keys(COMMON_ZONES),
    ...Intl.supportedValuesOf('timeZone').map((zone) => RENAMED[zone] ?? zone),
  ]),
];
const OFFSET = /^(?:utc|gmt)?_?([+−-])_?(\d{1,2})(?:[:.]?(\d\d))?$/;

const comparable = (text: string): string =>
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
  const name = comparable(typed);
  const found = [...ZONES, ...Object.keys(RENAMED)].find((zone) => `/${zone.toLowerCase()}`.endsWith(`/${name}`));
  return found ? (RENAMED[found] ?? found) : aliasOf(name);
}

/** The zones whose clocks now stand at an offset such as `utc+2` or `-03:30`. */
function zonesAt(name: string, now: number): string[] {
  const [, sign, hours, minutes = 0] = OFFSET.exec(name) ?? [];
  const offset = (sign === '+' ? 1 : -1) * (Number(hours) * 60 + Number(minutes)) * MINUTE;
  return sign ? ZONES.filter((zone) => offsetAt(zone, now) === offset) : [];
}

/** The common zones with another name that has this part. A comma stands for the start or the end of a name. */
function zonesCalled(part: string): string[] {
  return Object.entries(COMMON_ZONES)
    .filter(([, names]) => names.some((name) => `,${comparable(name)},`.includes(part)))
    .map(([zone]) => zone);
}

/** The zones that someone who has typed this much may mean, the likeliest first. */
export function zonesLike(typed: string, now: number): string[] {
  const name = comparable(typed).replace(/(_(standard|daylight|summer))?_time$/, '');
  const having = (part: string): string[] => ZONES.filter((zone) => `/${zone.toLowerCase()}`.includes(part));
  const whole = [zoneNamed(typed) ?? [], zonesCalled(`,${name},`), zonesAt(name, now)];
  return [...new Set([...whole, having(`/${name}`), zonesCalled(`,${name}`), having(name)].flat())];
}
