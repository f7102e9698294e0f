/** Discord's numbers for the types of option that the stand-in serves. */
export const OPTION = {
  subcommand: 1,
  group: 2,
  string: 3,
  integer: 4,
  boolean: 5,
  user: 6,
  number: 10,
  file: 11,
} as const;
