// The package's `cowbell/game`: what the author of a game needs. It has no server code.
import '../error-codes.js';

export {
  defineGame,
  type AnyDefinition,
  type DecideContext,
  type Decision,
  type GameDefinition,
  type GameEvent,
  type Move,
  type Random,
  type ViewContext,
} from '../matches/domain/definition.js';
export { simulate, type SimulateOptions, type Simulation } from '../matches/domain/simulate.js';
