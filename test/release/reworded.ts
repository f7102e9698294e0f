/**
 * What has been reworded on purpose since a release: a part of a recorded line, and what stands there now.
 * A label is written in brackets, as in `['[Keep it]', '[Keep my data]']`. A pattern needs the `g` flag.
 */
export const REWORDED: [string | RegExp, string][] = [];
