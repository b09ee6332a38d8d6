import { latest } from '../../event-sourcing/domain/stream.js';
import { UnitOfWork } from '../../event-sourcing/domain/unit-of-work.js';
import { outcomeOf } from '../../games/domain/scenario.fixture.js';
import { accepted, Refusal } from '../../refusal.js';
import { NAME_RULES, tournamentDecider } from './decider.js';
import type { TournamentStream } from './state.js';

export const TOURNAMENT_ID = '00000000-0000-4000-8000-700000000000';
export const JOIN_CODE = 'ABCD1234';

export const join = (name) => ({ type: 'Join', name, metadata: { playerId: `id of ${name}` } });
export const setEntry = (open) => ({ type: 'SetEntryOpen', open });
export const rename = (entrant, name) => ({ type: 'RenameEntrant', entrant, name });
export const remove = (entrant) => ({ type: 'RemoveEntrant', entrant });
export const reissue = (entrant, code = 'NEWC0DE1') => ({
  type: 'ReissueEntry',
  entrant,
  metadata: { code },
});
export const takeOver = (entrant, playerId) => ({ type: 'TakeOver', entrant, metadata: { playerId } });
export const open = (round, seconds = 60) => ({ type: 'OpenRound', round, seconds });
export const admit = (round, entrant) => ({ type: 'Admit', round, entrant });
export const close = (round) => ({ type: 'CloseRound', round });
export const score = (round, ...results) => ({ type: 'ScoreRound', round, results });
export const finish = { type: 'FinishTournament' };

export const turn = (entrant, attemptCount = 5, elapsedMs = 1000, status = 'SOLVED') => ({
  entrant,
  gameId: `game of ${entrant}`,
  status,
  attemptCount,
  elapsedMs,
  headHash: 'f'.repeat(64),
});

/** The steps of a round that ends in these turns. */
export const wholeRound = (round, ...turns) => [
  open(round),
  ...turns.map(({ entrant }) => admit(round, entrant)),
  close(round),
  score(round, ...turns),
];

/** A tournament on a clock that starts at 0. */
export class TournamentScenario {
  readonly history: TournamentStream[] = [];
  now = 0;

  get state() {
    return latest(this.history).state;
  }

  /** Sends a command or lets time pass, and gives the new events or the refusal. */
  take({ metadata, ...step }) {
    this.now += step.wait ?? 0;
    const log = { stream: this.history.at(-1), events: [], sealed: [] };
    const unit = new UnitOfWork(TOURNAMENT_ID, log, this.now, () => NAME_RULES);
    if (metadata) unit.seal({ metadata });
    if ('wait' in step) unit.applyDeadlines();
    else {
      const outcome = unit.execute(tournamentDecider, step as never);
      if (outcome instanceof Refusal) return outcome;
    }
    const added = unit.entries.map(({ stream }) => stream as TournamentStream);
    this.history.push(...added);
    return added.map(({ event }) => event);
  }

  /** Takes steps that must all be accepted. */
  after(...steps) {
    for (const step of steps.flat(2)) accepted(this.take(step));
    return this;
  }

  when(step) {
    return outcomeOf(this.take(step));
  }
}

export const create = (more = {}) => ({
  type: 'CreateTournament',
  name: 'Class 7b',
  turnSeconds: 600,
  metadata: { organiser: 'organiser', joinCode: JOIN_CODE },
  ...more,
});

export const given = (...steps) => new TournamentScenario().after(create(), ...steps);

/** With Ada and Grace as entrants 1 and 2. */
export const givenTwo = (...steps) => given(join('Ada'), join('Grace'), ...steps);
