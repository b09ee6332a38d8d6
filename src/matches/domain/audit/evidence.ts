import type { DomainEvent } from '../../../event-sourcing/domain/event.js';
import type { Sealed } from '../../../event-sourcing/domain/log.js';
import type { AuditContext, Evidence, LogEvidence } from '../../../games/domain/audit/evidence.js';
import type { Sent } from '../../../games/domain/game-decider.js';
import { Vault } from '../../../games/domain/vault.js';
import { matchDealer, type MatchDealer } from '../dealer.js';
import type { MatchCommand } from '../decide.js';
import { editionOf, type Definitions } from '../definitions.js';
import { asMatchEvent, type MatchCreated, type MatchEnded } from '../events.js';
import { RulesFailure } from '../rules-failure.js';
import { MatchSecrets } from '../secrets.js';
import type { Match } from '../state.js';
import { checkCommitments } from './commitments.js';
import { loggedDealer } from './logged-dealer.js';
import { OWN_EVENT, SHAPES, WORDING } from './shapes.js';

type MatchEvidence = Evidence<Match, DomainEvent, MatchCommand, MatchDealer>;

/** One audit for every definition: `MoveMade` records the command, and the end publishes all that the rules were given. */
export function evidenceFrom(
  definitions: Definitions,
  log: readonly DomainEvent[],
): LogEvidence<MatchEvidence> {
  const created = log[0]?.data as MatchCreated | undefined;
  const endsAt = log.findIndex(({ type }) => type === 'MatchEnded');
  const end = log[endsAt]?.data as MatchEnded | undefined;
  const rules = created && definitions.of(created);
  const findings = created && end ? checkCommitments(log, created, end, endsAt + 1) : [];
  const secretsFor = end && rules && findings.length === 0 ? publishedSecrets(end) : null;
  const hiddenData = new Map(end?.hiddenMoves.map(({ number, data }) => [number, data]));

  const evidence: MatchEvidence = {
    shapes: SHAPES,
    otherEvents: OWN_EVENT,
    wording: WORDING,
    mentions: () => [],
    allows: () => true,
    reopen: ({ event }) => [event],
    commandFor: (event) => commandFor(event, hiddenData),
    dealer: (context, match) => ({
      create: () => context.fail(context.event, 'opens the match again', 'one opening', 'a second'),
      ...(secretsFor
        ? failing(context, matchDealer(definitions, secretsFor(match)))
        : loggedDealer(log, match, end, rules)),
      // What counts as one name depends on the version of Unicode.
      readName: (name) => name,
    }),
  };
  return { evidence, findings, unchecked: created && !rules ? editionOf(created) : undefined };
}

function commandFor(event: DomainEvent, hiddenData: ReadonlyMap<number, unknown>): Sent<MatchCommand> | null {
  const known = asMatchEvent(event);
  if (!known) return null;
  const { type, data } = known;
  switch (type) {
    case 'MatchCreated':
      return null;
    case 'SeatTaken':
      return { type: 'JoinMatch', by: 'invite', name: data.playerName, entropy: data.entropy };
    case 'MatchStarted':
      return { type: 'StartMatch', by: 'host', entropy: data.entropy };
    case 'MoveMade': {
      const sent = data.commitment ? hiddenData.get(data.number) : data.data;
      return { type: 'MakeMove', by: data.seat, move: data.move, data: sent };
    }
    case 'MatchEnded':
      if (data.ending !== 'RESIGNED') return null;
      return data.seat === null ? { type: 'CloseMatch', by: 'host' } : { type: 'ResignMatch', by: data.seat };
  }
}

/** The secrets as the server had them at each command, with the seed and the salts that the end publishes. */
function publishedSecrets({ serverSeed, hiddenMoves }: MatchEnded): (match: Match) => MatchSecrets {
  const salts = new Map(hiddenMoves.map(({ number, salt }) => [number, salt]));
  const sealed: Sealed[] = [];
  const next = (moveCount: number): MatchSecrets => {
    const [stored, added] = [sealed.filter((each) => 'notes' in each), {}];
    sealed.splice(0, Infinity, ...stored, added);
    const salt = (): string => salts.get(moveCount + 1) ?? '';
    return new MatchSecrets(new Vault('MATCH', { stored, added }, { draw: () => 0, salt }));
  };
  next(0).keepSeed(serverSeed);
  return ({ moveCount }) => next(moveCount);
}

/** Rules that fail on a stored command would not have stored it. */
function failing(context: AuditContext<DomainEvent>, dealer: MatchDealer): Omit<MatchDealer, 'create'> {
  const orFail = <Result>(ask: () => Result): Result => {
    try {
      return ask();
    } catch (error) {
      if (!(error instanceof RulesFailure)) throw error;
      return context.fail(context.event, 'makes the rules fail', 'what the rules can play', error.message);
    }
  };
  return {
    ...dealer,
    start: (...args) => orFail(() => dealer.start(...args)),
    play: (...args) => orFail(() => dealer.play(...args)),
  };
}
