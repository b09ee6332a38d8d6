import { useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import { hasEnded } from '../../../src/contest/domain/state.js';
import { counted } from '../../../src/games/domain/words.js';
import { GameDocument, type DailyResultFragment } from '../api/operations.generated.js';
import { playDaily } from '../api/seating.js';
import { usePolled } from '../api/use-polled.js';
import { ownPlayer, useHasKeyEnded, type DevicePlayer } from '../device/player.js';
import { useStored } from '../device/storage.js';
import { resultText } from '../game/result-text.js';
import { NameField } from '../home/name-field.js';
import { CopyButton } from '../parts/copy-button.js';
import { ErrorMessage } from '../parts/error-message.js';
import { useSeating } from '../parts/use-seating.js';
import { NEW_KEY } from '../players/key-file.js';
import { DailySummary } from './daily-summary.js';
import { dayInWords } from './dates.js';
import { useMyDaily } from './use-my-daily.js';

const HOUR_MS = 3_600_000;

interface Today {
  readonly today: string;
}

/** The top of the home page: today's daily to start, to go on with, or as it ended. */
export function DailyHero({ today }: Today): ReactElement {
  const player = useStored(ownPlayer);
  // It outlasts the change from no player to one, which comes half-way through a first start.
  const seating = useSeating();
  const [wasNew] = useState(player === null);
  const start = (label: string): ReactElement => (
    <div className="actions">
      <button
        className="button primary large"
        aria-busy={seating.isBusy}
        onClick={() => seating.run((signal) => playDaily(today, signal))}
      >
        {label}
      </button>
    </div>
  );
  return (
    <section className="hero" aria-label="The daily">
      <div className="stack">
        <div>
          <p className="eyebrow">
            The daily · <time dateTime={today}>{dayInWords(today)}</time>
          </p>
          <h1>Guess the number.</h1>
          <p>One go a day, in ten attempts. Everyone has a number of their own.</p>
        </div>
        {player && !(wasNew && seating.isBusy) ? (
          <Progress today={today} player={player} start={start} refusals={Number(seating.error !== null)} />
        ) : (
          start(PLAY)
        )}
        {player?.backup === 'outdated' && (
          <p className="counts">
            <Link href={`/players/${player.id}`}>{NEW_KEY}</Link>
          </p>
        )}
        <ErrorMessage message={seating.error} />
      </div>
      <NameField />
    </section>
  );
}

const PLAY = "Play today's daily";

interface ProgressProps extends Today {
  readonly player: DevicePlayer;
  readonly start: (label: string) => ReactElement;
  readonly refusals: number;
}

function Progress({ today, player, start, refusals }: ProgressProps): ReactElement | null {
  const data = useMyDaily(today, player, refusals);
  const [result] = data?.dailies ?? [];
  if (useHasKeyEnded()) return null;
  if (data?.isErased)
    return (
      <p role="status">
        The site's operator has erased your daily for today, and it cannot be played again. The next one comes
        tomorrow.
      </p>
    );
  if (result && hasEnded(result)) {
    return (
      <>
        <DailySummary date={today} daily={data} />
        <Outcome result={result} />
      </>
    );
  }
  const streak = data?.streak.current ?? 0;
  return (
    <>
      {start(result ? "Go on with today's daily" : PLAY)}
      {result ? (
        <p className="muted">
          You have used {counted(result.attemptCount, 'attempt')}, and your clock is running.
        </p>
      ) : (
        streak > 0 && <p className="muted">Your streak is {counted(streak, 'day')}.</p>
      )}
    </>
  );
}

function Outcome({
  result: { gameId, status, attemptCount },
}: {
  readonly result: DailyResultFragment;
}): ReactElement {
  const game = usePolled(GameDocument, { gameId }, HOUR_MS).data?.game;
  return (
    <div className="actions">
      <Link className="button" href={`/games/${gameId}`}>
        {status === 'SOLVED' ? `Solved in ${counted(attemptCount, 'attempt')}` : 'Not solved today'}
      </Link>
      {game && <CopyButton label="Copy result" text={resultText(game)} />}
    </div>
  );
}
