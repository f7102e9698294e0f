/** What release 0.1 registered, as names and descriptions. It kept no record of them. */
export const RELEASED_COMMANDS: readonly string[] = [
  'hangman Hangman on several words at once, for the whole channel',
  'felli A capture game from Morocco, for two',
  'psynthesis PSynthesisPP: grow trees in the sun, and harvest them',
  'cat An endless runner: jump a cat over whatever is in its way',
  'help What the bot can do, and how each game is played',
  "tables List this channel's running games",
  "stats A player's record in each game here",
  'leaderboard The best players here',
  "settings Change this server's switches",
  'forget Erase your data in this server or DM',
];
