import { describe, expect, it } from '@jest/globals';
import { event } from '../../games/domain/scenario.fixture.js';
import { MOST_CHANGES } from './entrants.js';
import {
  create,
  finish,
  given,
  givenTwo,
  join,
  open,
  reissue,
  remove,
  rename,
  setEntry,
  takeOver,
  TournamentScenario,
} from './tournament.fixture.js';

const many = (count, step) => Array.from({ length: count }, (_, index) => step(index + 1));

it('is created with a name of up to 60 characters, and a turn of 5 s to a day', () => {
  const creating = (more) => new TournamentScenario().when(create(more));
  creating({ name: '  Class   7b ' }).emits(
    event('TournamentCreated', { name: 'Class 7b', turnSeconds: 600 }),
  );
  creating({ name: 'x'.repeat(60), turnSeconds: 86_400 }).emits(event('TournamentCreated'));
  for (const name of [' ', 'x'.repeat(61)]) creating({ name }).refuses('INVALID_NAME');
  for (const turnSeconds of [4, 86_401]) creating({ turnSeconds }).refuses('INVALID_ARGUMENT', /turnSeconds/);
  new TournamentScenario().when(join('Ada')).refuses('TOURNAMENT_NOT_FOUND');
});

describe('joining', () => {
  it('numbers entrants as they come, also during a round', () => {
    givenTwo(open(1))
      .when(join(' Alan '))
      .emits(event('EntrantJoined', { entrant: 3, name: 'Alan' }));
  });

  it('needs a name that differs from the others', () => {
    givenTwo().when(join(' aDA')).refuses('DUPLICATE_NAME');
    givenTwo()
      .when(join('x'.repeat(31)))
      .refuses('INVALID_NAME');
  });

  it('stops while entry is closed', () => {
    given(setEntry(false)).when(join('Ada')).refuses('ENTRY_CLOSED');
    given(setEntry(false), setEntry(true)).when(join('Ada')).emits(event('EntrantJoined'));
  });

  it('has 200 places, and a removal frees one with its name, but not its number', () => {
    const full = given(many(200, (each) => join(`Pupil ${each}`)));
    full.when(join('Ada')).refuses('LIMIT_EXCEEDED', /200 entrants/);
    full
      .after(remove(7))
      .when(join('Pupil 7'))
      .emits(event('EntrantJoined', { entrant: 201 }));
  });

  it('ends at 1,000 entrants in all', () => {
    given(many(1000, (each) => [join('Rude'), remove(each)]))
      .when(join('Ada'))
      .refuses('LIMIT_EXCEEDED', /1,000/);
  });
});

describe('the organiser', () => {
  it('renames an entrant, to a name that nobody else has', () => {
    givenTwo()
      .when(rename(1, 'ADA '))
      .emits(event('EntrantRenamed', { entrant: 1, name: 'ADA' }));
    givenTwo().when(rename(1, 'grace')).refuses('DUPLICATE_NAME');
    givenTwo(rename(1, 'Lovelace')).when(join('Ada')).emits(event('EntrantJoined'));
  });

  it('can do nothing to an entrant who never joined, or has been removed', () => {
    for (const command of [(entrant) => rename(entrant, 'X'), reissue, remove])
      for (const entrant of [-1, 0, 3])
        givenTwo()
          .when(command(entrant))
          .refuses('INVALID_ARGUMENT', /no entrant/);
    for (const command of [rename(1, 'X'), reissue(1)])
      givenTwo(remove(1))
        .when(command)
        .refuses('INVALID_ARGUMENT', /removed/);
  });

  it('stores nothing for what is so already', () => {
    for (const command of [setEntry(true), rename(1, ' Ada')]) givenTwo().when(command).emits();
    for (const command of [setEntry(false), rename(1, 'Lovelace'), remove(1)])
      givenTwo(command).when(command).emits();
  });

  it('reissues an entry for one takeover, which keeps the name', () => {
    givenTwo().when(takeOver(1, 'new')).refuses('FORBIDDEN');
    const taken = givenTwo(setEntry(false), reissue(1), takeOver(1, 'new'));
    expect(taken.state.entrants[0]).toMatchObject({ name: 'Ada', playerId: 'new' });
    taken.when(takeOver(1, 'newer')).refuses('FORBIDDEN');
    givenTwo(reissue(1), remove(1)).when(takeOver(1, 'new')).refuses('FORBIDDEN');
  });

  it('has a limit on changes, which stops neither a removal nor the finish', () => {
    const changed = givenTwo(many(MOST_CHANGES, (each) => setEntry(each % 2 === 0)));
    for (const command of [setEntry(false), rename(1, 'X'), reissue(1)])
      changed.when(command).refuses('LIMIT_EXCEEDED', /2,000/);
    changed.after(remove(1)).when(finish).emits(event('TournamentFinished'));
  });
});

it('is over for every new command, but answers a repeat as before', () => {
  const repeats = [setEntry(false), rename(1, 'Lovelace'), remove(2), finish];
  for (const command of repeats) givenTwo(repeats).when(command).emits();
  const commands = [
    join('Alan'),
    setEntry(true),
    setEntry(false),
    rename(1, 'Ada'),
    rename(9, ''),
    remove(1),
  ];
  for (const command of [...commands, reissue(1), takeOver(2, 'new'), open(1)])
    givenTwo(reissue(2), finish).when(command).refuses('TOURNAMENT_OVER');
});
