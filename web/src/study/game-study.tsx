import { useEffect, useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import { readTranscript, Unreadable } from '../../../src/games/domain/transcript.js';
import { client, inWords } from '../api/client.js';
import { TranscriptDocument, type GameFragment, type TranscriptQuery } from '../api/operations.generated.js';
import { receiptsOf, type Receipts } from '../device/receipts.js';
import { Icon } from '../parts/icon.js';
import { Trouble } from '../parts/trouble.js';
import { examine, type Examined } from './examine.js';
import { Replay } from './replay.js';
import { Verify } from './verify.js';

export function GameStudy({
  game,
  view,
}: {
  readonly game: GameFragment;
  readonly view: 'replay' | 'verify';
}): ReactElement {
  const examined = useExamined(game);
  if (examined === undefined) return <p className="loading">Reading the log…</p>;
  if (examined instanceof Error) return <Trouble message={examined.message} />;
  return view === 'replay' ? <Replay examined={examined} /> : <Verify examined={examined} />;
}

/** The verdict in one line, for the end of a game. */
export function Seal({ game }: { readonly game: GameFragment }): ReactElement | null {
  const examined = useExamined(game);
  if (examined === undefined) return null;
  if (examined instanceof Error)
    return <Trouble message={`This game could not be checked. ${examined.message}`} />;
  const { report, vouchedUpTo } = examined;
  const holds = report.valid && report.complete;
  const extent =
    vouchedUpTo === report.eventCount
      ? 'fair play'
      : vouchedUpTo > 0
        ? 'fair play, as far as this device saw it'
        : 'it follows the rules, but this device has no receipt for it';
  return (
    <Link className={holds ? 'seal' : 'seal broken'} href={`/games/${game.gameId}/verify`}>
      <Icon name={holds ? 'check' : 'cross'} />
      <span>{holds ? `Checked in this browser: ${extent}` : 'This game failed its check: see why'}</span>
    </Link>
  );
}

/** Fetches a game's log, again whenever the game moves on, and audits it here. */
function useExamined({ gameId, version }: GameFragment): Examined | Error | undefined {
  const [examined, setExamined] = useState<Examined | Error>();
  useEffect(() => {
    // Read before the log is asked for, so that no receipt can be newer than it.
    const receipts = receiptsOf(gameId).read();
    // The version makes this a request of its own, which cannot be given the answer to an earlier one.
    const variables = { gameId, version };
    const asking = client
      .query(TranscriptDocument, variables)
      .subscribe(({ data, error }) =>
        setExamined(data ? examineReply(data, receipts, gameId) : new Error(inWords(error))),
      );
    return () => asking.unsubscribe();
  }, [gameId, version]);
  return examined;
}

/** The server is what is being checked, so its transcript is read as warily as a file. */
function examineReply(data: TranscriptQuery, receipts: Receipts, gameId: string): Examined | Error {
  try {
    const { events } = readTranscript(new TextEncoder().encode(JSON.stringify({ data })));
    return examine(events, receipts, gameId);
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    return new Error(`The server's transcript cannot be read. ${error.message}`);
  }
}
