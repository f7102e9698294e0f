import { type Client, Events, type Interaction, RESTEvents, type ResponseLike } from 'discord.js';
import { SECOND } from '../clock.js';
import type { Command } from '../commands/command.js';
import { reminderControls } from '../commands/general/reminder-button.js';
import type { Services } from '../commands/services.js';
import { startSweeper } from '../tables/sweeper.js';
import { Admission } from './admission.js';
import { InteractionAges } from './ages.js';
import { DiscordAnnouncer } from './announcer.js';
import { BoardMessages } from './board-messages.js';
import { Channels } from './channels.js';
import { type InteractionResult, Router } from './router.js';
import { ownsScope, type Shards } from './shards.js';

export type OnInteraction = (command: string, result: InteractionResult, seconds: number) => void;

export interface Serving {
  /** How many interactions are being handled. */
  inFlight(): number;
  /** Resolves when no interaction or job is being handled. */
  idle(): Promise<void>;
  /** From now on, only these commands and their controls are answered: the rest are another program's. */
  answerOnly(names: readonly string[]): void;
  /** Takes up the jobs that are stored, and sweeps. The client must have logged in. */
  resume(): void;
  /** Finishes what is under way, and turns away what still comes. */
  stop(): Promise<void>;
  /** Stops listening to the client. */
  detach(): void;
}

/** Answers a client's interactions, and speaks through it when a table's job is due. */
export function serve(
  client: Client,
  commands: readonly Command[],
  services: Services,
  shards: Shards,
  onInteraction?: OnInteraction,
): Serving {
  const { tables, relay } = services;
  const boards = new BoardMessages(services, new Channels(client, shards));
  const ages = new InteractionAges();
  const router = new Router([...commands, reminderControls], services, boards, ages);
  const admission = new Admission();
  const owns = (scope: string): boolean => ownsScope(shards, scope);
  let stopSweeper: (() => Promise<void>) | undefined;

  function receive(interaction: Interaction): void {
    if (!router.takes(interaction)) return;
    const startedAt = performance.now();
    const report = (result: InteractionResult): void =>
      onInteraction?.(router.commandOf(interaction), result, (performance.now() - startedAt) / SECOND);
    const isTaken = admission.admit(
      interaction.channelId ?? '',
      () => router.handle(interaction).then(report),
      (why) => router.turnAway(interaction, why).then(report),
    );
    if (!isTaken) report('unanswered');
  }

  /** Interactions alone cannot tell a slow clock from a backlog, so every answer of Discord's gives the time too. */
  function readTime(_request: unknown, { headers }: ResponseLike): void {
    ages.hasPassed(Date.parse(headers.get('date') ?? ''));
  }

  async function idle(): Promise<void> {
    await admission.idle();
    await tables.idle();
  }

  client.on(Events.InteractionCreate, receive);
  client.rest.on(RESTEvents.Response, readTime);
  const announcer = new DiscordAnnouncer(services, boards);
  tables.announceWith(announcer);
  return {
    inFlight: () => admission.inFlight,
    idle,
    answerOnly: (names) => router.answerOnly([...names, reminderControls.name]),
    resume() {
      tables.resume(owns);
      relay?.open((relayed) => tables.track(announcer.relay(relayed)));
      stopSweeper = startSweeper(tables, owns);
    },
    async stop() {
      relay?.close();
      await Promise.all([admission.close(), stopSweeper?.(), tables.stop()]);
      await tables.idle();
      boards.channels.close();
    },
    detach() {
      client.off(Events.InteractionCreate, receive);
      client.rest.off(RESTEvents.Response, readTime);
    },
  };
}
