import type { JSX } from 'preact';
import type { LayoutProps } from '../game.js';
import { ResultBanner } from './result.js';
import { Seats } from './seats.js';
import { useSession } from './session.js';
import { Status } from './status.js';

export function Layout({ stage, panel, holdings }: LayoutProps<string>): JSX.Element {
  const { snapshot } = useSession();
  return (
    <main class="table">
      <h1 class="unseen">{snapshot.title}</h1>
      <Seats holdings={holdings} />
      <Status />
      <div class="stage">{stage}</div>
      <div class="panel">{panel}</div>
      <ResultBanner />
    </main>
  );
}
