import type { Environment, Settings } from '../settings.js';

/** Platforms that wipe the disk at a restart or a deploy, each by a variable that it sets. */
const PLATFORMS: Readonly<Record<string, string>> = {
  DYNO: 'Heroku',
  RENDER: 'Render',
  RAILWAY_PROJECT_ID: 'Railway',
  FLY_APP_NAME: 'Fly.io',
  KOYEB_APP_NAME: 'Koyeb',
  K_SERVICE: 'Cloud Run',
  REPLIT_DEPLOYMENT: 'Replit',
};
/** Where platforms put the address of a database that is attached. */
const DATABASE_VARIABLES = ['DATABASE_URL', 'REDIS_URL', 'REDIS_TLS_URL'];

export function platformOf(environment: Environment): string | undefined {
  return Object.entries(PLATFORMS).find(([variable]) => environment[variable])?.[1];
}

export function wipedDiskWarning({ storeUrl }: Settings, environment: Environment): string | undefined {
  const platform = platformOf(environment);
  if (!platform || !storeUrl.startsWith('sqlite://')) return undefined;
  const attached = DATABASE_VARIABLES.find((name) => /^(postgres(ql)?|rediss?):/.test(environment[name] ?? ''));
  const database = attached ? `the value of ${attached}, which is set here` : 'a PostgreSQL or Redis server';
  return (
    `${platform} wipes its disk at each restart or deploy, and the store is a SQLite file: ` +
    `all games and standings will be lost, unless that file is on a volume. Set STORE_URL to ${database}.`
  );
}
