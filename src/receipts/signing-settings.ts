export interface SigningSettings {
  /** A PEM file whose key signs in place of the database's. */
  readonly signingKeyFile?: string | undefined;
  /** The ids of keys that have leaked. They are stored as retired, and never sign or are published again. */
  readonly retiredKeys?: readonly string[] | undefined;
}
