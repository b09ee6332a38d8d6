import { newPlayer } from './players.js';
import { finishTurn } from './solver.js';
import { until } from './until.js';

/** A tournament with these entrants, who joined in order. `on` is the input that names it. */
export async function newTournament(server, names: string[] = [], input = {}) {
  const organiser = await newPlayer(server, 'Teacher');
  const { tournament, joinCode: code } = await organiser.library.createTournament({
    name: 'Class 7b',
    ...input,
  });
  const entrants = JSON.parse('[]');
  for (const name of names) entrants.push(await enter(server, code, name));

  const { id } = tournament;
  const on = (more = {}) => ({ tournamentId: id, ...more });
  return {
    id,
    code,
    organiser,
    entrants,
    on,
    open: (round = 1, seconds = 600) => organiser.library.openRound(on({ round, seconds })),
    /** Closes a round, and waits for its score. */
    async close(round = 1) {
      await organiser.library.closeRound(on({ round }));
      return scored(server, id, round);
    },
    begin: async (player, round = 1) => (await player.library.playRound(on({ round }))).contest,
    /** Solves a round, and gives the result that the standings should have. */
    async solve(player, round = 1) {
      const { gameId, turns } = (await player.library.playRound(on({ round }))).contest;
      const turn = await finishTurn(player, { gameId }, turns[0]);
      const { length: attemptCount } = turn.attempts;
      return {
        round,
        gameId,
        status: 'SOLVED',
        attemptCount,
        elapsedMs: turn.elapsedMs,
        points: 11 - attemptCount,
      };
    },
  };
}

export async function enter(server, code, name) {
  const player = await newPlayer(server, `${name} at home`.slice(0, 30));
  const { entrant } = await player.library.joinTournament({ code, name });
  return Object.assign(player, { entrant });
}

/** The tournament, once that round is scored. */
export function scored(server, id, round = 1) {
  return until(async () => {
    const tournament = await server.library.tournament(id);
    return tournament.rounds[round - 1].status === 'SCORED' && tournament;
  });
}

export const byEntrant = ({ standings }) => standings.toSorted((a, b) => a.entrant - b.entrant);
