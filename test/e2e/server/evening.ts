import { TIME_TO_SEE } from '../../../src/games/hangman/pacing.js';
import { MINUTE } from '../../../src/games/time.js';
import { CHANNELS } from '../../../src/playground/index.js';
import { crash, openLink, playLive, runTo } from '../cat/helpers.js';
import { BLOCKADE, movesOn, pressMoves, startDuel, startSolo } from '../felli/helpers.js';
import { guess, startCustom, win } from '../hangman/helpers.js';
import { startChallenge, startPrepared } from '../psynthesis/helpers.js';

/** Each function gives the boards that it leaves, by name. */
async function finishOneOfEach(parlor) {
  const { alice, bob } = parlor;
  await alice.command('hangman start');
  await guess(bob, 'e', 1);
  await parlor.clock.advance(TIME_TO_SEE);
  const hangman = (await win(parlor, alice)).message;
  const felli = await pressMoves([alice, bob], await startDuel(alice, bob), BLOCKADE);
  await startChallenge(parlor);
  await alice.command('psynthesis prepare', { cell: 'a1' });
  await bob.command('psynthesis prepare', { cell: 'g4' });
  const psynthesis = (await bob.command('psynthesis surrender')).message;
  const cat = await crash(alice, await runTo(alice, (await alice.command('cat start', { style: 'text' })).message, 3));

  const elsewhere = alice.in(CHANNELS.games);
  await elsewhere.command('hangman daily');
  for (const letter of 'þŋəʒɛ') await guess(elsewhere, letter, 1);
  const dailyHangman = (await guess(elsewhere, 'ɣ', 1)).message;
  let dailyFelli = (await alice.command('felli daily')).message;
  while (movesOn(dailyFelli).length > 0) dailyFelli = (await alice.press(dailyFelli, movesOn(dailyFelli)[0])).updated;
  return { hangman, felli, psynthesis, cat, dailyHangman, dailyFelli };
}

async function beginOneOfEach(parlor) {
  const { alice, bob, carol } = parlor;
  await parlor.clock.advance(MINUTE);
  await bob.command('hangman start', { words: 3 });
  await guess(bob, 'a', 2);
  await parlor.clock.advance(TIME_TO_SEE);
  return {
    hangman: (await guess(alice, 'e', 1)).message,
    customHangman: await startCustom(alice.in(CHANNELS.thread), ['heron']),
    felli: await pressMoves([alice, bob], await startDuel(alice, bob), BLOCKADE.slice(0, 2)),
    felliSolo: await startSolo(carol),
    felliOffer: (await bob.in(CHANNELS.games).command('felli challenge')).message,
    psynthesis: await startChallenge(parlor),
    psynthesisHotseat: await startPrepared(alice.in(CHANNELS.games), { player1: 'Fern', player2: 'Moss' }),
    cat: (await alice.command('cat start')).message,
    dailyHangman: (await bob.command('hangman daily')).message,
    dailyFelli: (await bob.command('felli daily')).message,
  };
}

/** Leaves every kind of document in the store of a `startLiveParlor`. Alice plays in nearly everything. */
export async function playAnEvening(parlor) {
  const { alice, admin } = parlor;
  const finished = await finishOneOfEach(parlor);
  const link = await openLink(alice);
  await link.post('scores', (await playLive(parlor, link, 4)).claim);
  const running = await beginOneOfEach(parlor);
  const { updated: settings } = await admin.press((await admin.command('settings')).message, 'Turn custom names off');
  await parlor.idle();
  return { finished, running, link, settings };
}
