// The one message of a tournament: its entrants, then its rounds, then its podium.
import type { APIEmbed, APIEmbedField } from 'discord.js';
import { relativeTime } from '../../games/time.js';
import type { TournamentView } from '../../games/tournament/mode.js';
import { roundsOf, systemOf } from '../../games/tournament/rounds.js';
import { FEWEST_ENTRANTS, isDecided, MOST_ENTRANTS, playersCalledTo, usersOf } from '../../games/tournament/table.js';
import { words } from '../../games/tournament/words.js';
import type { Language } from '../../games/words.js';
import type { Picture } from '../canvas.js';
import { type Button, button, buttonRows, controlId, type Look } from '../controls.js';
import { clockTerm } from '../duel/parts.js';
import { ACCENT, type Board, embedMessage, type Message } from '../message.js';
import { mention, nameOf, plain } from '../text.js';
import { drawBracket, ROUNDS_DRAWN } from './bracket-picture.js';
import { entrantName, roundName } from './names.js';
import { drawStandings, STANDINGS_SHOWN } from './standings-picture.js';
import { podiumLines, roundLines, standingLines } from './text.js';

const { board, buttons: labels } = words;

function buttonsOf(view: TournamentView, t: Language): Button[] {
  const make = (action: keyof typeof labels, look?: Look): Button =>
    button(controlId('tournament', action, view.id), t(labels[action]), look);
  if (view.phase === 'entry') return [make('join', 'good'), make('leave'), make('start', 'primary'), make('cancel')];
  const all = view.format === 'swiss' && view.entrants.length > STANDINGS_SHOWN ? [make('standings')] : [];
  if (view.phase === 'playing') return [make('mine', 'primary'), ...all, make('leave')];
  return view.round > 0 ? [...all, make('export')] : [];
}

function entryLines(view: TournamentView, t: Language): string[] {
  const { entrants, organiser, names, format } = view;
  return [
    t(board.rules[format]),
    t(board.clockRule),
    organiser
      ? t(board.organiser, { player: nameOf(names, organiser), fewest: FEWEST_ENTRANTS })
      : t(board.noOrganiser),
    '',
    t(board.entrants, { count: entrants.length, most: MOST_ENTRANTS }),
    entrants.map((_, entrant) => entrantName(view, entrant, t)).join(', ') || t(board.nobody),
  ];
}

function roundSection(view: TournamentView, t: Language): string[] {
  return [`__${roundName(view, view.round, t)}__`, ...roundLines(view, view.round, t)];
}

function bodyOf(view: TournamentView, t: Language): string[] {
  const { phase, nextAt, round, wasPlayed } = view;
  if (phase === 'entry') return entryLines(view, t);
  if (phase === 'cancelled') return [t(round > 0 ? board.cancelledMidway : board.cancelled)];
  if (phase === 'playing')
    return [
      ...roundSection(view, t),
      ...(nextAt === null ? [] : ['', t(board.nextRound, { when: relativeTime(nextAt) })]),
    ];
  const podium = podiumLines(view, (entrant) => entrantName(view, entrant, t));
  return [
    ...(podium.length > 0 ? podium : [t(board.nobodyLeft)]),
    ...(round < roundsOf(view) ? [t(board.endedEarly)] : []),
    ...(wasPlayed ? [] : [t(board.noTitles)]),
    '',
    ...roundSection(view, t),
  ];
}

/** What the picture would show. */
function fieldsOf(view: TournamentView, t: Language): APIEmbedField[] {
  const fieldOf = (name: string, lines: readonly string[]): APIEmbedField => ({ name, value: lines.join('\n') });
  if (view.format === 'swiss')
    return [fieldOf(t(board.standingsAsText), standingLines(view, t).slice(0, STANDINGS_SHOWN))];
  const earlier = Array.from({ length: view.round - 1 }, (_, at) => view.round - 1 - at);
  return earlier
    .filter((round) => round > roundsOf(view) - ROUNDS_DRAWN)
    .map((round) => fieldOf(roundName(view, round, t), roundLines(view, round, t)));
}

/** The mentions stay while their games run, but only the host's own post of them pings. */
function mentionsOf(view: TournamentView, t: Language): string {
  const mentionOf = (entrant: number): string => usersOf(view, [entrant]).map(mention)[0] ?? t(words.forgotten);
  if (isDecided(view)) return podiumLines(view, mentionOf).join(' ');
  const games = view.phase === 'playing' ? view.games.filter(({ round }) => round === view.round) : [];
  const players = playersCalledTo(view, games).map(mention).join(' ');
  return players && t(board.call, { round: roundName(view, view.round, t), players });
}

function messageOf(view: TournamentView, t: Language, picture: Picture | undefined): Message {
  const { phase, terms, clock, round, format } = view;
  const system = t(board.system[round > 0 ? systemOf(view) : format]);
  const embed: APIEmbed = {
    title: `🏆 ${plain(view.name)}`,
    color: isDecided(view) ? ACCENT.won : phase === 'cancelled' ? ACCENT.quiet : ACCENT.playing,
    description: [`-# ${plain([...terms, system, clockTerm(clock, t)].join(' · '))}`, ...bodyOf(view, t)].join('\n'),
    ...(round > 0 && { fields: picture ? [] : fieldsOf(view, t), footer: { text: t(board.ties[format]) } }),
  };
  return { ...embedMessage(embed, picture, buttonRows(buttonsOf(view, t))), content: mentionsOf(view, t) };
}

export function tournamentBoard(view: TournamentView, t: Language): Board {
  const draw = view.format === 'knockout' ? drawBracket : drawStandings;
  return {
    title: t(words.title),
    draw: view.style === 'image' && view.round > 0 ? () => draw(view, t) : undefined,
    message: (picture) => messageOf(view, t, picture),
  };
}

export function summaryOf(view: TournamentView, t: Language): string {
  const state = view.round > 0 ? roundName(view, view.round, t) : t(board.takingEntries);
  return t(board.summary, { name: plain(view.name), count: view.entrants.length, state });
}
