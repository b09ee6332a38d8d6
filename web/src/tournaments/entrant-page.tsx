import { useEffect, useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import { counted } from '../../../src/games/domain/words.js';
import { EntrantTournamentDocument, WholeTournamentDocument } from '../api/operations.generated.js';
import { useDefinitions } from '../api/use-definitions.js';
import { useTournament } from '../api/use-tournament.js';
import { Legend } from '../parts/hint.js';
import { Name } from '../parts/names.js';
import { Downloads } from './downloads.js';
import { EntrantStatus } from './entrant-status.js';
import { resultInWords, type WithStandings } from './progress.js';
import { Standings } from './standings.js';
import { Missing, TournamentHeading } from './tournament-heading.js';

interface EntrantPageProps {
  readonly id: string;
  readonly entrant: number;
  /** Called when the entrant has been removed, or may have been taken over by another player. */
  readonly onRoleInDoubt: () => void;
}

export function EntrantPage({ id, entrant, onRoleInDoubt }: EntrantPageProps): ReactElement {
  const tournament = useTournament(EntrantTournamentDocument, { id, entrant });
  const own = tournament?.own;
  const doubt = own === null ? 'removed' : own?.reissued;
  useEffect(() => {
    if (doubt) onRoleInDoubt();
  }, [doubt, onRoleInDoubt]);
  const [showsAll, setShowsAll] = useState(false);
  if (!tournament || !own) return <Missing id={id} tournament={tournament === null ? null : undefined} />;

  const { standings, rounds, entrantCount } = tournament;
  const top = standings.some((row) => row.entrant === entrant) ? standings : [...standings, own];
  return (
    <div className="stack roomy narrow">
      <TournamentHeading tournament={tournament} />
      <section className="card own-entry" aria-label="You">
        <h2>
          <Name name={own.name} />
        </h2>
        <EntrantStatus tournament={tournament} own={own} />
      </section>
      {own.results.length === 0 ? (
        <section className="card" aria-label="How to play">
          <h2>How to play</h2>
          {tournament.game === null ? (
            <>
              <p>
                Guess a number of four different digits. Each guess gets a hint, and the fewer you need, the
                more you score.
              </p>
              <Legend />
            </>
          ) : (
            <AboutGame game={tournament.game} />
          )}
        </section>
      ) : (
        <section className="card" aria-label="Your rounds">
          <h2>Your rounds</h2>
          <ul className="lines">
            {own.results.toReversed().map((result) => (
              <li key={result.round}>
                <Link href={`/games/${result.gameId}`}>
                  <span className="who">{`Round ${result.round}: ${resultInWords(result, tournament.game !== null)}`}</span>
                  <span>{counted(result.points, 'point')}</span>
                </Link>
              </li>
            ))}
          </ul>
        </section>
      )}
      {rounds.length > 0 && (
        <section className="card" aria-label="Table">
          <h2>Standings</h2>
          {showsAll ? (
            <AllRows tournament={tournament} entrant={entrant} />
          ) : (
            <Standings rows={top} round={rounds.at(-1)} ownEntrant={entrant} />
          )}
          {entrantCount > top.length && (
            <button className="button quiet" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
              {showsAll ? 'Show the top ten' : `Show all ${entrantCount}`}
            </button>
          )}
          {tournament.status === 'FINISHED' && <Downloads tournament={tournament} />}
        </section>
      )}
    </div>
  );
}

function AllRows({
  tournament,
  entrant,
}: {
  readonly tournament: WithStandings;
  readonly entrant: number;
}): ReactElement {
  const { standings, rounds } = useTournament(WholeTournamentDocument, { id: tournament.id }) ?? tournament;
  return <Standings rows={standings} round={rounds.at(-1)} ownEntrant={entrant} />;
}

function AboutGame({ game }: { readonly game: string }): ReactElement {
  const { title = game, description } = useDefinitions().find(({ name }) => name === game) ?? {};
  return (
    <p>
      <b>{title}.</b> {description}
    </p>
  );
}
