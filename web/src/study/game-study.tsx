import type { ReactElement } from 'react';
import { Link, useLocation } from 'wouter';
import type { GameFragment } from '../api/operations.generated.js';
import { Icon } from '../parts/icon.js';
import { ErrorMessage } from '../parts/error-message.js';
import { Analysis } from './analysis.js';
import { MyEvidence } from './my-evidence.js';
import { Replay } from './replay.js';
import { useExamined } from './use-examined.js';
import { Verify } from './verify.js';

export function GameStudy({
  game,
  view,
}: {
  readonly game: GameFragment;
  readonly view: 'replay' | 'verify';
}): ReactElement {
  const examined = useExamined(
    game,
    view === 'verify' && game.__typename === 'Match' && game.status === 'FINISHED',
  );
  if (examined === undefined) return <p className="loading">Reading the log…</p>;
  if (view === 'replay' && !(examined instanceof Error)) return <Replay examined={examined} />;
  return (
    <div className="stack roomy narrow">
      {examined instanceof Error ? (
        <ErrorMessage message={examined.message} />
      ) : (
        <Verify examined={examined} />
      )}
      <MyEvidence gameId={game.gameId} />
    </div>
  );
}

/** The review of a finished game's guesses, without its replay. */
export function GameAnalysis({ game }: { readonly game: GameFragment }): ReactElement | null {
  const examined = useExamined(game);
  const [, navigate] = useLocation();
  if (examined === undefined || examined instanceof Error || examined.history.length === 0) return null;
  return (
    <Analysis
      history={examined.history}
      version={game.version}
      onPick={() => navigate(`/games/${game.gameId}/replay`)}
    />
  );
}

/** The verdict in one line, for the end of a game. */
export function Seal({ game }: { readonly game: GameFragment }): ReactElement | null {
  const examined = useExamined(game);
  if (examined === undefined) return null;
  if (examined instanceof Error)
    return <ErrorMessage message={`This game could not be checked. ${examined.message}`} />;
  const { report, vouchedUpTo, signedUpTo } = examined;
  const holds = report.valid && report.complete;
  const extent =
    report.unchecked !== undefined
      ? 'its chain and its seed hold'
      : vouchedUpTo === report.eventCount
        ? 'every answer was true'
        : vouchedUpTo > 0
          ? 'every answer was true, as far as this device saw'
          : 'it follows the rules, but this device has no receipt for it';
  const signed = signedUpTo === report.eventCount ? 'The site signed it.' : 'The site has not signed it.';
  return (
    <Link className={holds ? 'seal' : 'seal broken'} href={`/games/${game.gameId}/verify`}>
      <Icon name={holds ? 'check' : 'cross'} />
      <span>
        {holds ? `Checked in this browser: ${extent}. ${signed}` : 'This game failed its check: see why'}
      </span>
    </Link>
  );
}
