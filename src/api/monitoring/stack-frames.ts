/** An error's stack and then its cause's, without their messages, which may quote a request. */
export function framesOf({ stack = '', message, cause }: Error): string[] {
  const frames = stack.replace(message, '').match(/(?<=^ +at ).*/gm) ?? [];
  return cause instanceof Error ? [...frames, ...framesOf(cause)] : frames;
}
