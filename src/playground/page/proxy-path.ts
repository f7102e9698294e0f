/** Where the playground's page finds the Activity. */
export const PROXY_PATH = '/.proxy/';
