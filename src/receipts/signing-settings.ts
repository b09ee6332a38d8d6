export interface SigningSettings {
  /** A PEM file whose key signs in place of the database's. */
  readonly signingKeyFile?: string | undefined;
  /** The ids of keys that have leaked. They sign nothing more, and are not published. */
  readonly retiredKeys?: readonly string[] | undefined;
}
