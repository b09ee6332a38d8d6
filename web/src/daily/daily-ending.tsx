import type { ReactElement } from 'react';
import { Link } from 'wouter';
import type { ContestFragment, MatchFragment } from '../api/operations.generated.js';
import { ownPlayer, type DevicePlayer } from '../device/player.js';
import { useStored } from '../device/storage.js';
import { Ending } from '../game/ending.js';
import { saveKey } from '../players/key-file.js';
import { DailySummary } from './daily-summary.js';
import { tablePath } from './dates.js';
import { useMyDaily } from './use-my-daily.js';

interface DailyEndingProps {
  readonly game: ContestFragment | MatchFragment;
  readonly date: string;
  readonly isOwn: boolean;
}

export function DailyEnding({ game, date, isOwn }: DailyEndingProps): ReactElement {
  const player = useStored(ownPlayer);
  const definition = game.__typename === 'Match' ? game.game : undefined;
  if (!isOwn || !player)
    return (
      <Ending
        game={game}
        again={null}
        summary={<Link href={tablePath(date, definition)}>See that day's table</Link>}
      />
    );
  return (
    <Ending game={game} again={null} summary={<OwnSummary date={date} player={player} game={definition} />}>
      {player.backup === 'saved' || player.replacing ? undefined : (
        <>
          Your results belong to a secret key. A lost key cannot be recovered.{' '}
          <button className="button quiet" onClick={() => saveKey(player)}>
            Save key
          </button>
        </>
      )}
    </Ending>
  );
}

function OwnSummary({
  date,
  player,
  game,
}: {
  readonly game: string | undefined;
  readonly date: string;
  readonly player: DevicePlayer;
}): ReactElement {
  return <DailySummary date={date} game={game} daily={useMyDaily(date, player, 0, game)} />;
}
