import type { ReactElement } from 'react';
import { Link } from 'wouter';
import type { ContestFragment } from '../api/operations.generated.js';
import { ownPlayer, type DevicePlayer } from '../device/player.js';
import { useStored } from '../device/storage.js';
import { Ending } from '../game/ending.js';
import { saveKey } from '../players/key-file.js';
import { DailySummary } from './daily-summary.js';
import { useMyDaily } from './use-my-daily.js';

interface DailyEndingProps {
  readonly contest: ContestFragment;
  readonly date: string;
  readonly isOwn: boolean;
}

export function DailyEnding({ contest, date, isOwn }: DailyEndingProps): ReactElement {
  const player = useStored(ownPlayer);
  if (!isOwn || !player)
    return (
      <Ending
        game={contest}
        again={null}
        summary={<Link href={`/daily/${date}`}>See that day's table</Link>}
      />
    );
  return (
    <Ending game={contest} again={null} summary={<OwnSummary date={date} player={player} />}>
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
}: {
  readonly date: string;
  readonly player: DevicePlayer;
}): ReactElement {
  return <DailySummary date={date} daily={useMyDaily(date, player)} />;
}
