// Plays every scene in every language. The stand-in fails a test whose bot goes over one of Discord's limits.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createCanvas } from '@napi-rs/canvas';
import { expect, onTestFinished, test } from 'vitest';
import { words } from '../../src/games/common-words.js';
import { loadLanguage, shippedLanguages } from '../../src/locales.js';
import { canDraw } from '../../src/render/canvas.js';
import { startLiveParlor } from '../e2e/cat/helpers.js';
import { textsSent } from '../e2e/words/leftovers.js';
import { SCENES, stage } from '../e2e/words/scenes.js';
import { LONGEST_SCENES } from './longest-scenes.js';

/** The narrowest that a text may be made to fit its room, as a share of its own width. */
const NARROWEST = 0.7;
/** Each character takes two once it is escaped. */
const NICKNAME = '_'.repeat(31);

/** What is wrong with the text that is drawn during the running test. Players' own text may be narrowed at will. */
function watchLettering(): Set<string> {
  const pen = Object.getPrototypeOf(createCanvas(1, 1).getContext('2d'));
  const real = pen.fillText;
  const faults = new Set<string>();
  pen.fillText = function (text, x, y, room = Infinity) {
    const { width } = this.measureText(text);
    const left = x - Math.min(width, room) * ({ center: 0.5, right: 1 }[this.textAlign] ?? 0);
    const { a: scale, e: shift } = this.getTransform();
    const [from, to] = [left, left + Math.min(width, room)].map((at) => at * scale + shift);
    if (!canDraw(text)) faults.add(`"${text}" is not in the font`);
    if (room / width < NARROWEST && !/__|Щ_/.test(text)) faults.add(`"${text}" is too long for its room`);
    if (/\p{L}{2}/u.test(text) && (from < -1 || to > this.canvas.width + 1)) faults.add(`"${text}" is cut off`);
    return real.call(this, text, x, y, ...(room < Infinity ? [room] : []));
  };
  onTestFinished(() => {
    pen.fillText = real;
  });
  return faults;
}

/** With SAVE_PICTURES set to a folder, for a translator to look at. */
function savePictures({ discord }, folder: string): void {
  mkdirSync(folder, { recursive: true });
  let count = 0;
  discord.messages.watch((_, message) => {
    for (const { name, bytes } of message?.attachments ?? []) writeFileSync(join(folder, `${count++}-${name}`), bytes);
  });
}

test.for(shippedLanguages())('every game is played in $tag', async ({ tag, discordLocales: [locale] }) => {
  const faults = watchLettering();
  const parlor = await startLiveParlor({ expectErrors: true, services: { languages: shippedLanguages() } });
  const { discord } = parlor;
  if (process.env.SAVE_PICTURES) savePictures(parlor, join(process.env.SAVE_PICTURES, tag));
  const actor = discord.actor.bind(discord);
  discord.actor = (who, place) => actor({ ...who, locale, nickname: who.name[0] + NICKNAME }, place);

  const { mishaps, ...scenes } = { ...LONGEST_SCENES, ...SCENES };
  for (const [name, play] of Object.entries(scenes)) await play(stage(parlor, name));
  await parlor.idle();
  // Only the mishaps may log errors. A picture that fails is sent as text, and leaves no other trace.
  expect.soft(parlor.logged.entries().filter(({ level }) => level === 'error')).toEqual([]);
  await mishaps(stage(parlor, 'mishaps'));

  const t = loadLanguage(tag, []);
  const sent = textsSent(discord);
  expect.soft(sent).toContain(t(words.duel.offer.accept));
  expect.soft(sent).not.toContain(t(words.apology.bug));
  expect.soft(sent.filter((text) => /\bNaN\b|undefined|\[object/.test(text))).toEqual([]);
  expect.soft(parlor.logged.entries().filter(({ language }) => language)).toEqual([]);
  expect.soft([...faults]).toEqual([]);
});
