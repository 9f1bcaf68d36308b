import { ConflictError, InputError } from '@backstage/errors';
import { isSameJson, parseRobots, ROBOTS, sourceOf } from '@napwake/core';
import { ObservedWorkload } from '../access/observedWorkload';
import { annotateResource } from '../connections/annotateResource';
import { asConflict, inCharge } from './shrinking';

/** On the ManagedWorkload, which takes over the entries that it had from elsewhere. */
export async function setRobot(
  observed: ObservedWorkload,
  { robot, on }: { robot: string; on: boolean },
): Promise<{ robots: string[] }> {
  const { cluster, settings } = observed;
  const resource = inCharge(observed);
  if ('robots' in resource.settings)
    throw new ConflictError(
      `The ManagedWorkload ${resource.name} sets robots itself. Change it there.`,
    );
  const others = settings.values.robots.filter(entry => entry !== robot);
  const robots = parseRobots([...others, ...(on ? [robot] : [])].join('\n'));
  if (!robots.ok)
    throw new InputError(
      `That cannot be added to its robots setting, which lists the callers that do not wake it. ${robots.problem}`,
    );
  const nothing =
    sourceOf(settings, 'robots').kind === 'ManagedWorkload' ? null : 'none';
  if (!isSameJson(robots.value, settings.values.robots))
    await annotateResource(cluster, resource, {
      [ROBOTS]: robots.value.join('\n') || nothing,
    }).catch(asConflict('change its robots'));
  return { robots: robots.value };
}
