import type { ReactElement } from 'react';
import { Link } from 'wouter';
import type { ContestFragment } from '../api/operations.generated.js';
import { ownPlayer, type DevicePlayer } from '../device/player.js';
import { useStored } from '../device/storage.js';
import { Ending } from '../game/ending.js';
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
      {player.backup === 'saved' ? undefined : (
        <>
          To keep your streak, <Link href={`/players/${player.id}`}>save your key</Link>. A lost key cannot be
          recovered.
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
  return <DailySummary date={date} daily={useMyDaily(date, player.key).data} />;
}
