export abstract class GameSettings {
  /** How long a new game may stand idle before it is abandoned. */
  abstract readonly idleSeconds: number;
}
