import { ConsoleLogger, type LogLevel } from '@nestjs/common';
import { messageOf } from '../store/errors.js';
import { withoutTokens } from '../store/tokens.js';

/** Every log line passes through here, the libraries' too, and leaves with no stack and no token. */
export class OneLineLogger extends ConsoleLogger {
  constructor() {
    super({ prefix: 'cowbell', logLevels: ['warn', 'error', 'fatal'], colors: false });
  }

  // Lines after the first can be a stack, or an excerpt of the request.
  protected override stringifyMessage(message: unknown, level: LogLevel): string {
    return super.stringifyMessage(withoutTokens(messageOf(message).split('\n', 1).join()), level);
  }

  protected override printStackTrace(): void {}
}
