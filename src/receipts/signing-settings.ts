export abstract class SigningSettings {
  /** A PEM file whose key signs in place of the database's. */
  abstract readonly signingKeyFile?: string | undefined;
  /** The ids of keys that have leaked. They sign nothing more, and are not published. */
  abstract readonly retiredKeys?: readonly string[] | undefined;
}
