// Advisory locks with two keys never collide with the locks of streams, which have one.
export const MIGRATION_LOCK = '1668249442, 1';
export const RESTORE_LOCK = '1668249442, 2';
export const SEQUENCER_LOCK = '1668249442, 3';
export const SIGNING_KEYS_LOCK = '1668249442, 4';
