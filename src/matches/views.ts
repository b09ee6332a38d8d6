import { MOST_MATCH_EVENTS } from '../games/domain/transcript.js';
import { gameFields } from '../games/views.js';
import { checkRange } from '../refusal.js';
import type * as Schema from '../schema.generated.js';
import type { GameDefinition, StandardSchema } from './domain/definition.js';
import type { Definitions } from './domain/definitions.js';
import { timeOutOf, type MatchGame } from './domain/state.js';
import { storyOf } from './domain/story.js';

/** The fields that call the rules are functions, so that only a request that asks for them does. */
export interface MatchView extends Omit<Schema.Match, 'definition' | 'state' | 'toMove' | 'story'> {
  readonly __typename: 'Match';
  readonly definition: () => Schema.GameDefinition | null;
  readonly state: () => unknown;
  readonly toMove: () => number[];
  readonly story: (args: Schema.MatchStoryArgs) => string[];
}

export function matchView(definitions: Definitions, game: MatchGame, id: string = game.streamId): MatchView {
  const { state: match } = game;
  const rules = definitions.of(match);
  const started = match.started ? rules : undefined;
  const running = match.over || match.pending > 0 ? undefined : started;
  return {
    __typename: 'Match',
    kind: 'MATCH',
    game: match.game,
    rulesVersion: match.rulesVersion,
    seedCommitment: match.seedCommitment,
    started: match.started,
    secret: match.end?.secret ?? null,
    ending: match.end?.ending ?? null,
    points: match.end?.points ?? null,
    deadline: timeOutOf(match),
    definition: () => (rules ? definitionView(rules.definition) : null),
    state: () => started?.orElse(null, () => started.stateOf(match)) ?? null,
    toMove: () => running?.orElse([], () => running.toMove(match)) ?? [],
    story: ({ last }) => storyOf(rules, match, checkRange('last', last, 1, MOST_MATCH_EVENTS)),
    ...gameFields(game, id),
  };
}

const views = new WeakMap<GameDefinition, Schema.GameDefinition>();

export function definitionView(definition: GameDefinition): Schema.GameDefinition {
  const view = views.get(definition) ?? newDefinitionView(definition);
  views.set(definition, view);
  return view;
}

function newDefinitionView(definition: GameDefinition): Schema.GameDefinition {
  const { name, version, title = name, description = null, seats, moves, hiddenMoves = [] } = definition;
  return {
    name,
    version,
    title,
    description,
    minSeats: seats.min,
    maxSeats: seats.max,
    moves: Object.entries(moves).map(([move, schema]) => ({
      name: move,
      hidden: hiddenMoves.includes(move),
      jsonSchema: jsonSchemaOf(schema),
    })),
  };
}

/** Not every library gives one, and not every schema can be written as one. */
function jsonSchemaOf(schema: StandardSchema): object | null {
  try {
    return schema['~standard'].jsonSchema?.input({ target: 'draft-2020-12' }) ?? null;
  } catch {
    return null;
  }
}
