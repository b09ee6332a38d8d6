import { Option, type Command } from 'commander';

/** A flag that may be given several times. Its value is the list of them all. */
export class ListOption extends Option {
  constructor(flags: string, description: string, read: (typed: string) => string | string[] = String) {
    super(flags, description);
    this.argParser((typed, before?: readonly string[]) => (before ?? []).concat(read(typed)));
  }
}

/** Commander keeps the last of two values for one flag, and of a flag and its `--no-` form, and says nothing. */
export function refuseRepeatedFlags(command: Command): Command {
  const given = new Map<string, { option: Option; typed: string | undefined }>();
  for (const option of command.options.filter((each) => !(each instanceof ListOption))) {
    command.on(`option:${option.name()}`, (typed?: string) => {
      const first = given.get(option.attributeName()) ?? { option, typed };
      given.set(option.attributeName(), first);
      if (first.option !== option)
        command.error(`error: --${first.option.name()} and --${option.name()} are opposites. Give only one.`);
      // The values are not quoted, as one may hold a password.
      if (first.typed !== typed)
        command.error(`error: --${option.name()} is given twice, with different values. Give it once.`);
    });
  }
  return command;
}
