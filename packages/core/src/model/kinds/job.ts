import { z } from 'zod';
import { dig, listAt } from '../objects/schema';
import { switchAt } from '../ways/switch';
import { KindAdapter, podTemplateSchema } from './adapter';

const way = switchAt(['spec', 'suspend'], true, false);
const schema = z.object({ spec: z.object({ template: podTemplateSchema }) });

const ENDS = ['Complete', 'Failed', 'SuccessCriteriaMet', 'FailureTarget'];

export const isJobRunning = (object: unknown) =>
  way.countIn(object) > 0 &&
  !dig(object, 'metadata', 'deletionTimestamp') &&
  !listAt(object, 'status', 'conditions').some(
    one =>
      ENDS.includes(String(dig(one, 'type'))) && dig(one, 'status') === 'True',
  );

/** Napwake never pauses one. It reads those that run, for what they depend on. */
export const job: KindAdapter = {
  kind: 'Job',
  group: 'batch',
  version: 'v1',
  plural: 'jobs',
  way,
  isOptional: true,
  isScheduled: true,
  read: object => ({
    podTemplate: schema.parse(object).spec.template,
    podSelector: [],
    readyReplicas: 1,
    runsJob: true,
  }),
};
