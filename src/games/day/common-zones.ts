import { UTC } from './zones.js';

/** Offered before anything is typed. Their other names only suggest them, as some mean other zones too. */
export const COMMON_ZONES: Readonly<Record<string, readonly string[]>> = {
  [UTC]: [],
  'America/Los_Angeles': ['Pacific', 'PT', 'PST', 'PDT', 'California', 'San Francisco', 'Seattle'],
  'America/Denver': ['Mountain', 'MT', 'MST', 'MDT'],
  'America/Chicago': ['Central', 'CT', 'CST', 'CDT', 'Texas', 'Dallas', 'Houston'],
  'America/New_York': ['Eastern', 'ET', 'EST', 'EDT', 'NYC', 'New York City', 'Boston', 'Miami', 'Washington'],
  'America/Mexico_City': ['Mexico'],
  'America/Sao_Paulo': ['BRT', 'Brazil', 'Brasilia', 'Rio de Janeiro'],
  'Europe/London': ['GMT', 'BST', 'UK', 'United Kingdom', 'Britain', 'England'],
  'Europe/Paris': ['Central European', 'CET', 'CEST', 'France'],
  'Europe/Berlin': ['Central European', 'CET', 'CEST', 'Germany', 'Munich'],
  'Europe/Kyiv': ['Eastern European', 'EET', 'EEST', 'Ukraine'],
  'Europe/Istanbul': ['Turkey', 'Türkiye', 'Ankara'],
  'Europe/Moscow': ['MSK', 'Russia'],
  'Africa/Lagos': ['WAT', 'Nigeria'],
  'Africa/Johannesburg': ['SAST', 'South Africa', 'Cape Town'],
  'Asia/Dubai': ['Gulf', 'GST', 'UAE'],
  'Asia/Kolkata': ['IST', 'India', 'Delhi', 'New Delhi', 'Mumbai', 'Bengaluru'],
  'Asia/Jakarta': ['WIB', 'Indonesia'],
  'Asia/Shanghai': ['CST', 'China', 'Beijing'],
  'Asia/Manila': ['PHT', 'Philippines'],
  'Asia/Seoul': ['KST', 'Korea', 'South Korea'],
  'Asia/Tokyo': ['JST', 'Japan', 'Osaka'],
  'Australia/Sydney': ['AEST', 'AEDT', 'Canberra'],
  'Pacific/Auckland': ['NZST', 'NZDT', 'New Zealand', 'Wellington'],
};
