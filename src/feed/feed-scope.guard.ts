import { Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import { GqlExecutionContext } from '@nestjs/graphql';
import { needsOperator, Operator } from '../api/operator.js';
import type { RequestContext } from '../api/request-context.js';
import type { FeedScope } from '../schema.generated.js';

/** Keeps the scope `ALL` for the operator. */
@Injectable()
export class FeedScopeGuard implements CanActivate {
  constructor(private readonly operator: Operator) {}

  canActivate(host: ExecutionContext): boolean {
    const request = GqlExecutionContext.create(host);
    const { authorization } = request.getContext<RequestContext>();
    if (request.getArgs<{ scope: FeedScope }>().scope === 'LISTED' || this.operator.isProvenBy(authorization))
      return true;
    throw needsOperator('The scope ALL');
  }
}
