import type { Decision } from '../../event-sourcing/domain/decider.js';
import type { CreateGame, Role } from '../../games/domain/game-decider.js';
import { leagueOf } from '../../games/domain/league.js';
import { resolveTerms, type GameOptions } from '../../games/domain/terms.js';
import { Refusal, refuse } from '../../refusal.js';
import type { ContestDealer } from './dealer.js';
import type { ContestEvent, Player } from './events.js';
import { isPractice, RULES_VERSION } from './seating.js';
import type { Contest, Turn } from './state.js';

interface RematchOptions extends GameOptions {
  readonly previous: Contest;
  readonly leagueKey: string | null;
}

export type RematchCommand = CreateGame<'OfferRematch', RematchOptions>;

export function refuseRematch(previous: Contest, by: Role): Refusal | null {
  if (by !== 'host') return refuse('FORBIDDEN', "Only the host's token can offer a rematch. Ask the host.");
  return previous.over
    ? null
    : refuse('INVALID_ARGUMENT', 'This contest is not over. Offer a rematch when it is.');
}

/** Guests join it again, so the host can play their seats no more than before. Names are not judged a second time. */
export function offerRematch(command: RematchCommand, dealer: ContestDealer): Decision<ContestEvent> {
  const { previous, leagueKey } = command.options;
  const rules = { ...previous.rules, checkMode: false };
  const league = leagueKey === null ? null : leagueOf(leagueKey);
  if (league instanceof Refusal) return league;
  const terms = resolveTerms(command, {
    rulesVersion: RULES_VERSION,
    presetIn: null,
    usualRules: !isPractice(rules),
  });
  if (terms instanceof Refusal) return terms;

  const seated = ({ seat, playerName }: Turn): Player => ({
    seat,
    name: playerName,
    commitment: dealer.deal(seat),
  });
  const players = previous.turns.filter(({ joined }) => !joined).map(seated);
  const guests = previous.turns.filter(({ joined }) => joined).map(seated);
  return [
    { type: 'PlayersRegistered', data: { rules, league, players, ...terms } },
    ...guests.map((data) => ({ type: 'PlayerJoined', data }) as const),
  ];
}
