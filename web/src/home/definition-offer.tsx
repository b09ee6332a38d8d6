import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { hasEnded } from '../../../src/contest/domain/state.js';
import { counted } from '../../../src/games/domain/words.js';
import type { DefinitionFragment, GameFragment } from '../api/operations.generated.js';
import { newMatch, playDailyMatch } from '../api/seating.js';
import { tablePath } from '../daily/dates.js';
import { useMyDaily } from '../daily/use-my-daily.js';
import { useToday } from '../daily/use-today.js';
import { ownPlayer } from '../device/player.js';
import { useStored } from '../device/storage.js';
import { ErrorMessage } from '../parts/error-message.js';
import { useSeating } from '../parts/use-seating.js';

interface DefinitionOfferProps {
  readonly definition: DefinitionFragment;
  readonly name: string;
}

/** One of the site's own games, with its daily if one can play it. */
export function DefinitionOffer({ definition, name }: DefinitionOfferProps): ReactElement {
  const { name: game, title, description, minSeats, maxSeats } = definition;
  const { today } = useToday();
  const [player, seating] = [useStored(ownPlayer), useSeating()];
  const isForOne = minSeats === 1;
  const daily = useMyDaily(today, isForOne ? player : null, Number(seating.error !== null), game);
  const [result] = daily?.dailies ?? [];
  const streak = daily?.streak.current ?? 0;

  const button = (
    label: string,
    look: string,
    start: (signal: AbortSignal) => Promise<GameFragment>,
  ): ReactElement => (
    <button className={`button ${look}`} aria-busy={seating.isBusy} onClick={() => seating.run(start)}>
      {label}
    </button>
  );
  return (
    <section className="card offer" aria-label={title}>
      <h2>{title}</h2>
      {description && <p>{description}</p>}
      <p className="muted">
        {minSeats === maxSeats
          ? `For ${counted(maxSeats, 'player')}.`
          : `For ${minSeats} to ${maxSeats} players.`}{' '}
        {streak > 0 && `Your streak is ${counted(streak, 'day')}. `}
        {isForOne && <Link href={tablePath(today, game)}>See the daily's table</Link>}
      </p>
      <div className="offer-foot">
        <div className="actions">
          {result && hasEnded(result) ? (
            <Link className="button" href={`/games/${result.gameId}`}>
              Today: {counted(result.points, 'point')}
            </Link>
          ) : (
            isForOne &&
            !daily?.isErased &&
            button(result ? 'Go on with the daily' : "Today's daily", 'play', (signal) =>
              playDailyMatch(game, today, signal),
            )
          )}
          {isForOne &&
            button(maxSeats > 1 ? 'Play alone' : 'Practise', '', () => newMatch({ game, name }, true))}
          {maxSeats > 1 &&
            button('Play with friends', isForOne ? '' : 'play', () => newMatch({ game, name }, false))}
        </div>
        <ErrorMessage message={seating.error} />
      </div>
    </section>
  );
}
