import { useEffect, useRef, useState, type ReactElement } from 'react';
import { cancellable, query } from '../api/client.js';
import { MatchAtDocument, MatchViewDocument, type MatchFragment } from '../api/operations.generated.js';
import { signedIn } from '../api/signed-in.js';
import { usePolled } from '../api/use-polled.js';
import { JsonView } from './json-view.js';

const HOUR_MS = 3_600_000;

export function Story({ lines }: { readonly lines: readonly string[] }): ReactElement {
  const log = useRef<HTMLDivElement>(null);
  const text = lines.join();
  useEffect(() => {
    log.current?.scrollTo(0, log.current.scrollHeight);
  }, [text]);
  return (
    <div ref={log} className="card story" role="log" aria-label="The story so far" tabIndex={0}>
      {lines.map((line, index) => (
        <p key={index} dir="auto">
          {line}
        </p>
      ))}
    </div>
  );
}

export function Panel({
  title,
  value,
}: {
  readonly title: string;
  readonly value: unknown;
}): ReactElement | null {
  if (value === null || value === undefined) return null;
  return (
    <section className="card panel" aria-label={title}>
      <h2>{title}</h2>
      <JsonView value={value} />
    </section>
  );
}

/** It is asked for after each move, and not over the socket, which is shared and signed in as nobody. */
export function OwnView({
  match,
  token,
}: {
  readonly match: MatchFragment;
  readonly token: string;
}): ReactElement | null {
  const { gameId, version } = match;
  const [seen, setSeen] = useState<{ version: number; view: unknown }>();
  useEffect(
    () =>
      cancellable(async (signal) => {
        const [variables, key] = signedIn({ gameId, token });
        setSeen({ version, view: (await query(MatchViewDocument, variables, signal, key)).data?.matchView });
      }),
    [gameId, token, version],
  );
  return seen?.view === null || seen?.view === undefined ? null : (
    <div className="own-view" aria-busy={seen.version !== version}>
      <Panel title="Only you can see" value={seen.view} />
    </div>
  );
}

/** A match's past as the server gives it, since only the server has the rules. */
export function MatchAt({
  gameId,
  version,
}: {
  readonly gameId: string;
  readonly version: number;
}): ReactElement | null {
  const match = usePolled(MatchAtDocument, { gameId, version }, HOUR_MS).data?.match;
  return match ? (
    <div className="stack">
      <Story lines={match.story} />
      <Panel title="Everyone can see" value={match.state} />
    </div>
  ) : null;
}
