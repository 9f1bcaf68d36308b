import { z } from 'zod';
import { listOf, optional, optionalText } from '../objects/schema';
import { SECOND } from '../time/duration';
import { switchAt } from '../ways/switch';
import { KindAdapter, podTemplateSchema } from './adapter';

const way = switchAt(['spec', 'suspend'], true, false);
const jobSchema = z.object({
  spec: optional(z.object({ template: podTemplateSchema })),
});
const schema = z.object({
  spec: z.object({
    schedule: optionalText,
    timeZone: optionalText,
    startingDeadlineSeconds: optional(z.number()),
    jobTemplate: optional(jobSchema),
  }),
  status: optional(z.object({ active: listOf(z.unknown()) })),
});

/** It has no revision: a deploy that resumed it would start Jobs whose services sleep. */
export const cronJob: KindAdapter = {
  kind: 'CronJob',
  group: 'batch',
  version: 'v1',
  plural: 'cronjobs',
  shortName: 'cj',
  way,
  isOptional: true,
  isScheduled: true,
  podSuffix: /^\d+-[a-z0-9]{5}$/,
  read(object) {
    const { spec, status } = schema.parse(object);
    return {
      podTemplate: spec.jobTemplate?.spec?.template,
      podSelector: [],
      readyReplicas: way.countIn(object),
      schedule:
        spec.schedule === undefined
          ? undefined
          : {
              cron: spec.schedule,
              zone: spec.timeZone,
              startsWithin:
                spec.startingDeadlineSeconds &&
                spec.startingDeadlineSeconds * SECOND,
            },
      runsJob: Boolean(status?.active.length),
    };
  },
};
