import type { Client } from './client.js';
import type { Seat } from './player.js';

const INPUTS = {
  createTournament: 'CreateTournamentInput',
  joinTournament: 'JoinTournamentInput',
  openRound: 'OpenRoundInput',
  playRound: 'RoundInput',
  closeRound: 'RoundInput',
};

export async function send<Reply>(
  client: Client,
  name: keyof typeof INPUTS,
  input: object,
  fields = '__typename',
): Promise<Reply> {
  const query = `mutation ($input: ${INPUTS[name]}!) { reply: ${name}(input: $input) { ${fields} } }`;
  return (await client.ask<{ reply: Reply }>(query, { input })).reply;
}

export async function createTournament(organiser: Client): Promise<{ id: string; joinCode: string }> {
  const { joinCode, tournament } = await send<{ joinCode: string; tournament: { id: string } }>(
    organiser,
    'createTournament',
    { name: 'Class' },
    'joinCode tournament { id }',
  );
  return { id: tournament.id, joinCode };
}

export async function playRoundAs(
  entrant: Client,
  round: { tournamentId: string; round: number },
): Promise<Seat> {
  return (await send<{ contest: Seat }>(entrant, 'playRound', round, 'contest { gameId }')).contest;
}
