import pg from 'pg';

/** A client for `channel_binding=require`. The driver binds the channel if the server offers to, and cannot insist. */
export class ChannelBoundClient extends pg.Client {
  constructor(config?: pg.ClientConfig) {
    super(Object.assign(config ?? {}, { enableChannelBinding: true }));
    const { connection } = this;
    let isBound = false;
    // These listeners come before the driver's, so no password is sent.
    const refuse = (): void => {
      connection
        .removeAllListeners('readyForQuery')
        .emit('error', new Error('it does not use channel binding'));
      connection.stream.destroy();
    };
    connection
      .on('authenticationCleartextPassword', refuse)
      .on('authenticationMD5Password', refuse)
      .on('authenticationSASL', ({ mechanisms }: { mechanisms: string[] }) => {
        if (!mechanisms.includes('SCRAM-SHA-256-PLUS')) refuse();
      })
      .on('authenticationSASLFinal', () => (isBound = true))
      .on('authenticationOk', () => isBound || refuse());
  }
}
