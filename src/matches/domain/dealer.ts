import { readNewName } from '../../games/domain/name.js';
import { listInWords } from '../../games/domain/words.js';
import { refuse, Refusal } from '../../refusal.js';
import type { GameDefinition } from './definition.js';
import { editionOf, type Definitions } from './definitions.js';
import type { MatchCreated, NumberedMove, Revealed, ShownData } from './events.js';
import { canonicalJson, NotJson } from './json.js';
import { LARGEST_MOVE_BYTES } from './limits.js';
import type { Consequence, Rules } from './rules.js';
import type { MatchSecrets } from './secrets.js';
import type { Match } from './state.js';

/** All that a match asks of its definition and its secrets. An audit that lacks either answers from the log. */
export interface MatchDealer {
  /** With a version it needs no definition, since a round must be scored even on a server that lacks one. */
  create(
    game: string,
    rulesVersion?: number,
  ): Pick<MatchCreated, 'game' | 'rulesVersion' | 'seedCommitment'> | Refusal;
  seats(match: Match): GameDefinition['seats'] | Refusal;
  readName(typed: string, taken: readonly string[]): string | Refusal;
  start(match: Match): Consequence | Refusal;
  play(match: Match, made: NumberedMove, data: unknown): (Consequence & { shown: ShownData }) | Refusal;
  forfeit(match: Match, seat: number): readonly number[] | Refusal;
  /** What the secrets of a match that has started add to a backup. */
  sealedBytes(): number;
  reveal(): Revealed;
}

export function matchDealer(definitions: Definitions, secrets: MatchSecrets): MatchDealer {
  const withRules = <Result>(match: Match, ask: (rules: Rules) => Result): Result | Refusal => {
    const rules = definitions.of(match);
    return rules ? ask(rules) : unknownGame(editionOf(match));
  };
  return {
    create: (game, rulesVersion) => {
      const edition = rulesVersion === undefined ? definitions.newest(game) : { game, rulesVersion };
      return edition instanceof Refusal ? edition : { seedCommitment: secrets.keepSeed(), ...edition };
    },
    seats: (match) => withRules(match, ({ definition }) => definition.seats),
    readName: readNewName,
    start: (match) => withRules(match, (rules) => rules.start(match, secrets)),
    play: (match, made, data) =>
      withRules(match, (rules) => {
        const json = refuseOutOfTurn(match, rules.toMove(match), made.seat) ?? readData(data);
        if (json instanceof Refusal) return json;
        const played = rules.play(match, secrets, made, json);
        if (played instanceof Refusal) return played;
        const shown = rules.definition.hiddenMoves?.includes(made.move)
          ? { commitment: secrets.keepMove(made, json) }
          : { data: JSON.parse(json) as unknown };
        return { shown, ...played };
      }),
    forfeit: (match, seat) => withRules(match, (rules) => rules.forfeit(match, seat)),
    sealedBytes: () => secrets.bytes,
    reveal: () => secrets.reveal(),
  };
}

export function unknownGame(edition: string): Refusal {
  return refuse(
    'UNKNOWN_GAME',
    `This server lacks the rules of ${edition}. Its operator can add them with --game.`,
  );
}

function refuseOutOfTurn({ playerNames }: Match, toMove: readonly number[], seat: number): Refusal | null {
  if (toMove.includes(seat)) return null;
  const others = listInWords(toMove.map((each) => playerNames[each - 1] ?? ''));
  return refuse(
    'NOT_YOUR_TURN',
    others ? `It is not your move. Wait for ${others}.` : 'The rules let nobody move now.',
  );
}

function readData(data: unknown): string | Refusal {
  try {
    // A copy, since what is checked is frozen too, and the caller's own object must not be.
    const json = canonicalJson(structuredClone(data), 'data');
    return new TextEncoder().encode(json).length > LARGEST_MOVE_BYTES
      ? refuse('LIMIT_EXCEEDED', `A move's data may have at most ${LARGEST_MOVE_BYTES} bytes of JSON.`)
      : json;
  } catch (error) {
    if (!(error instanceof NotJson)) throw error;
    return refuse('INVALID_ARGUMENT', `The move cannot be stored: ${error.message}`);
  }
}
