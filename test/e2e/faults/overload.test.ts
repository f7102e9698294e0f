import { expect, test } from 'vitest';
import { Admission, MAX_IN_CHANNEL, MAX_IN_FLIGHT, MAX_TURNED_AWAY } from '../../../src/bot/admission.js';
import { CHANNELS } from '../../../src/playground/index.js';
import { startParlor } from '../../support/parlor.js';
import { startCustom, wordsOf } from '../hangman/helpers.js';

test('a flooded channel is told "busy" while its store still hangs, and other channels play on', async () => {
  const { alice, faults, idle } = await startParlor();
  const board = await startCustom(alice, ['bird']);
  await idle();
  const land = await faults.holdWrites();
  const admitted = Array.from({ length: MAX_IN_CHANNEL }, () => alice.command('hangman guess', { letter: 'b' }));
  const [press, typing, elsewhere] = await Promise.all([
    alice.press(board, 'I'),
    alice.autocomplete('hangman guess', { letter: '' }),
    alice.in(CHANNELS.games).command('help'),
  ]);
  land();
  expect(press).toMatchObject({ deferred: false, privateText: expect.stringMatching(/busy.*Try again/) });
  expect([typing.choices, elsewhere.text]).toEqual([[], expect.stringContaining('Parlor')]);
  const answers = await Promise.all(admitted);
  expect(answers.flatMap(({ posted }) => posted).map(wordsOf)).toEqual([['B...']]);
  expect(answers.filter(({ privateText }) => privateText.includes('already tried'))).toHaveLength(MAX_IN_CHANNEL - 1);
});

test('all channels together have a bound, and so has saying "busy"', async () => {
  const admission = new Admission();
  const counts = { served: 0, busy: 0, dropped: 0 };
  const note = (what: string) => async () => void counts[what]++;
  const flood = (size: number) => {
    for (let n = 0; n < size; n++) if (!admission.admit(`${n}`, note('served'), note('busy'))) counts.dropped++;
  };
  flood(MAX_IN_FLIGHT + MAX_TURNED_AWAY + 5);
  expect(counts).toEqual({ served: MAX_IN_FLIGHT, busy: MAX_TURNED_AWAY, dropped: 5 });
  await admission.idle();
  flood(1);
  expect([counts.served, admission.inFlight]).toEqual([MAX_IN_FLIGHT + 1, 1]);
});
