/** Injects how long a new game may stand idle before it is abandoned. */
export const IDLE_SECONDS: unique symbol = Symbol('idle seconds');
