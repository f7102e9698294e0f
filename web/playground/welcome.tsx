import type { JSX } from 'preact';
import type { Usage } from '../../src/playground/driver/command-input.js';
import type { Channel } from '../../src/playground/world.js';
import { titleOf } from './navigation.js';
import { useView } from './view.js';

const TO_TRY = ['hangman start', 'felli solo', 'psynthesis solo', 'cat start', 'help'];

function noteOn({ kind, server, appPermissions }: Channel): string {
  if (kind === 'dm') return 'Only you and the bot are here.';
  if (!server?.hasBot) return 'The bot is not a member here. The players installed it for themselves.';
  if (!appPermissions.includes('attachFiles')) return 'The bot may not attach files here, so its boards come as text.';
  return 'This page stands in for Discord. The bot behind it is the real one.';
}

export function Welcome({ usages }: { usages: Usage[] }): JSX.Element {
  const { channel, type } = useView();
  const offered = TO_TRY.flatMap((name) => usages.filter((usage) => usage.name === name));
  return (
    <section class="welcome">
      <h2>Welcome to {titleOf(channel)}</h2>
      <p>
        {noteOn(channel)} Type <code>/</code> for its commands, or pick one below and press Enter. To play both sides,
        switch between the test players at the top.
      </p>
      {offered.map(({ name, description }) => (
        <button key={name} type="button" onClick={() => type(`/${name} `)}>
          <b>/{name}</b> <small>{description}</small>
        </button>
      ))}
    </section>
  );
}
