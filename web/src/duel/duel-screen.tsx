import type { ReactElement } from 'react';
import type { DuelFragment } from '../api/operations.generated.js';
import type { Moves } from '../api/use-moves.js';
import { credentialsOf } from '../device/credentials.js';
import { useStored } from '../device/storage.js';
import { Ending } from '../game/ending.js';
import { WatchLink } from '../game/watch-link.js';
import { Confirm } from '../parts/dialog.js';
import { Dock } from '../parts/dock.js';
import { Legend } from '../parts/hint.js';
import { Verbatim } from '../parts/verbatim.js';
import { DuelBoard } from './duel-board.js';
import { Duellist } from './duellist.js';
import { spectatorNews } from './news.js';
import { pendingDuel } from './pending.js';

interface DuelScreenProps {
  readonly duel: DuelFragment;
  readonly moves: Moves;
}

export function DuelScreen({ duel, moves }: DuelScreenProps): ReactElement {
  const token = useStored(credentialsOf(duel.gameId)).tokens[1];
  const pending = pendingDuel(duel, moves);
  const isOver = duel.status === 'FINISHED';
  return (
    <div className="game-screen">
      {token ? (
        <Duellist duel={duel} pending={pending} moves={moves} token={token} />
      ) : (
        <div className="stage">
          <DuelBoard duel={duel} live />
          <Dock {...spectatorNews(duel)} moves={moves}>
            {isOver && <Ending game={duel} again={null} />}
          </Dock>
        </div>
      )}
      <div className="side">
        <section className="card">
          <h2>How a duel goes</h2>
          <p className="muted">
            Each side keeps a number, and they take turns to guess. The first to find the other's wins. This
            computer is{' '}
            {duel.rules.level === 'PERFECT'
              ? 'perfect: it needs at most seven guesses'
              : 'casual: it tries any number that fits'}
            .
          </p>
          <Legend notation="plusMinus" />
          {token && !isOver && (
            <p className="muted keys-only">
              You can type a hint, such as <Verbatim text="+1 -2" />, and press Enter.
            </p>
          )}
        </section>
        <div className="actions">
          <WatchLink gameId={duel.gameId} />
          {token && !isOver && (
            <Confirm
              label="Resign"
              isSent={moves.pending('resignDuel').length > 0}
              question="Resign this duel?"
              consequence="The computer wins, and shows its number."
              onConfirm={() => moves.send('resignDuel', `${pending.nextGuess}`, { token })}
            />
          )}
        </div>
      </div>
    </div>
  );
}
