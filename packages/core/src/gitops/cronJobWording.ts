import { DIP_TO_ONE, REPLICAS_LIST, STARTS_AT_ONE } from './sideEffects';
import { Judgement } from './tool';

const ONLY_FOR_REPLICAS = [DIP_TO_ONE, STARTS_AT_ONE, REPLICAS_LIST];

const reword = (sentence: string) =>
  sentence
    .replace(/(?<![\w-])replicas(?![\w-])/g, 'suspend')
    .replace(/\bsuspend matter\b/, 'suspend matters');

/** Every tool treats a CronJob's `suspend` as it treats `replicas`, so its sentences are the same but for that word. */
export function wordedForCronJob({
  reason,
  checklist,
  fixes,
  ...rest
}: Judgement): Judgement {
  return {
    ...rest,
    reason: reword(reason),
    checklist: checklist.map(step => ({ ...step, text: reword(step.text) })),
    fixes: fixes.map(fix => ({
      ...fix,
      title: reword(fix.title),
      sideEffects: fix.sideEffects
        .filter(effect => !ONLY_FOR_REPLICAS.includes(effect))
        .map(reword),
    })),
  };
}
