import { AuditorService } from '@backstage/backend-plugin-api';
import { RequestKind } from '@napwake/core';
import { Request } from 'express';
import { insist } from './allowance';
import { Caller } from './caller';
import { CallLimit } from './callLimit';

export interface Call {
  caller: Caller;
  /** Absent for an action from the actions registry. */
  request?: Request;
  details: object;
}

/** What every change goes through, from a route or from an action: the limit, and the audit. */
export class Gate {
  constructor(
    private readonly auditor: AuditorService,
    private readonly limit: CallLimit,
  ) {}

  /** A dry-run is a read. */
  request<T>(
    kind: RequestKind,
    call: Call & { body: { dryRun?: boolean } },
    act: () => Promise<T>,
  ): Promise<T> {
    return call.body.dryRun
      ? act()
      : this.change(`workload-${kind}`, call, act);
  }

  async change<T>(
    eventId: string,
    call: Call,
    act: () => Promise<T>,
  ): Promise<T> {
    await this.limit.count(call.caller.name, 'pause or wake calls');
    return this.#audited(eventId, call, act);
  }

  /** Reading repositories has a count of its own, so that it never uses up somebody's wakes. */
  limitReads({ name }: Caller): Promise<void> {
    return this.limit.count(`reads of ${name}`, 'previews and pull requests');
  }

  async propose<T>(call: Call, act: () => Promise<T>): Promise<T> {
    await this.limitReads(call.caller);
    return this.#audited('pull-request-create', call, act);
  }

  govern<T>(eventId: string, call: Call, act: () => Promise<T>): Promise<T> {
    return this.#audited(eventId, call, async () => {
      insist(await call.caller.mayWritePolicies());
      return act();
    });
  }

  async #audited<T>(
    eventId: string,
    { caller, request, details }: Call,
    act: () => Promise<T>,
  ): Promise<T> {
    const asJson = (value: object) => JSON.parse(JSON.stringify(value));
    const event = await this.auditor.createEvent({
      eventId,
      severityLevel: 'medium',
      request,
      meta: asJson({ ...details, user: caller.name }),
    });
    try {
      const result = await act();
      await event.success({ meta: asJson({ result }) });
      return result;
    } catch (error) {
      await event.fail({ error: error as Error });
      throw error;
    }
  }
}
