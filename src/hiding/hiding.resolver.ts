import { CommandBus } from '@nestjs/cqrs';
import { Args, Context, Mutation, Resolver } from '@nestjs/graphql';
import { needsOperator, Operator } from '../api/operator.js';
import { SentBy } from '../api/request-context.js';
import type { Sender } from '../event-sourcing/sender.js';
import type * as Schema from '../schema.generated.js';
import { SetHidden } from './set-hidden.js';

@Resolver()
export class HidingResolver {
  constructor(
    private readonly commands: CommandBus,
    private readonly operator: Operator,
  ) {}

  @Mutation()
  setHidden(
    @Args('input') input: Schema.SetHiddenInput,
    @Context('authorization') authorization: string | null,
    @SentBy() { correlation }: Sender,
  ): Promise<Schema.HiddenPayload> {
    if (!this.operator.isProvenBy(authorization)) throw needsOperator('Hiding');
    return this.commands.execute(new SetHidden(input, correlation));
  }
}
