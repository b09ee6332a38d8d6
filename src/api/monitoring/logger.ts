import type { LoggerService } from '@nestjs/common';
import { pino, type DestinationStream, type Level, type LevelWithSilent, type Logger } from 'pino';
import { messageOf } from '../../database/errors.js';
import { requestIdToLog } from '../../event-sourcing/log-scope.js';
import { ServerFault } from '../../refusal.js';
import { withoutTokens } from '../without-tokens.js';
import { framesOf } from './stack-frames.js';

/**
 * Writes each entry to standard error as a line of JSON. The libraries' pass through here too, and leave with no
 * token, and with no stack except a `ServerFault`'s or at level `debug`. An entry is a message, an error, or fields with their `msg`.
 */
export class JsonLogger implements LoggerService {
  private readonly lines: Logger;

  constructor(level: LevelWithSilent, destination: DestinationStream = process.stderr) {
    this.lines = pino(
      { level, timestamp: pino.stdTimeFunctions.isoTime, formatters: { level: (name) => ({ level: name }) } },
      destination,
    );
  }

  debug(entry: unknown): void {
    this.write('debug', entry);
  }

  // Only Nest's own start-up messages come with a context, and they are left out.
  log(entry: unknown, context?: unknown): void {
    if (context === undefined) this.write('info', entry);
  }

  warn(entry: unknown): void {
    this.write('warn', entry);
  }

  error(entry: unknown): void {
    this.write('error', entry);
  }

  private write(level: Level, entry: unknown): void {
    if (!this.lines.isLevelEnabled(level)) return;
    const hasFields =
      typeof entry === 'object' && entry !== null && 'msg' in entry && !(entry instanceof Error);
    const { msg, ...fields } = hasFields ? entry : { msg: entry };
    const trace =
      msg instanceof ServerFault
        ? { ...msg.fields, stack: framesOf(msg.cause instanceof Error ? msg.cause : msg) }
        : msg instanceof Error && this.lines.isLevelEnabled('debug') && { stack: framesOf(msg) };
    const requestId = requestIdToLog();
    const lines = requestId === undefined ? this.lines : this.lines.child({ requestId });
    // Lines after the first can be a stack, or an excerpt of the request.
    lines[level]({ ...fields, ...trace }, withoutTokens(messageOf(msg).split('\n', 1).join()));
  }
}
