import { dig } from '@napwake/core';
import {
  CRDS,
  MANAGED_WORKLOADS,
  Resource,
  resourceName,
  SLEEP_POLICIES,
} from './resources';

/** The API server silently drops a field that a CRD lacks, and one of these is the recorded count. */
const NEEDED_FIELDS = new Map([
  [
    MANAGED_WORKLOADS,
    [
      'spec.target.kind',
      'spec.target.name',
      'status.phase',
      'status.pause.previousReplicas',
      'status.observed.generation',
      'status.answers',
      'status.conflict',
      'status.lastChange',
    ],
  ],
  [
    SLEEP_POLICIES,
    ['spec.selector', 'spec.freezeWindows', 'spec.emergencyStop'],
  ],
]);

function differenceOf(
  ours: Resource,
  fields: string[],
  crd: unknown,
): string | undefined {
  const versions = dig(crd, 'spec', 'versions');
  const version: unknown = (Array.isArray(versions) ? versions : []).find(
    entry => dig(entry, 'name') === ours.versions[0] && dig(entry, 'served'),
  );
  if (!version) return `does not serve ${ours.versions[0]}`;
  const lacking = fields.find(
    field =>
      !dig(
        version,
        'schema',
        'openAPIV3Schema',
        ...field.split('.').flatMap(name => ['properties', name]),
      ),
  );
  if (lacking) return `has no field ${lacking}`;
  const isNamespaced = dig(crd, 'spec', 'scope') === 'Namespaced';
  if (isNamespaced !== (ours === MANAGED_WORKLOADS)) return 'has another scope';
  return isNamespaced && !dig(version, 'subresources', 'status')
    ? 'has no status subresource'
    : undefined;
}

export interface OwnDefinition {
  foreign?: string;
  /** It is of a release that would drop part of a pause's record. */
  isOld: boolean;
}

/** Napwake's two CRDs. `read` says why a CRD of that name is not ours, if it is not. */
export const DEFINITIONS = [...NEEDED_FIELDS].map(([ours, fields]) => ({
  resource: {
    ...CRDS,
    onlyNamed: resourceName(ours),
  },
  read(crd: unknown): OwnDefinition {
    const difference = differenceOf(ours, fields, crd);
    return {
      isOld:
        ours === MANAGED_WORKLOADS &&
        differenceOf(
          ours,
          [
            'status.pause.way',
            'status.pauseIntent',
            'status.lastPause',
            'status.idleCpu',
          ],
          crd,
        ) !== undefined,
      foreign:
        difference &&
        `The CRD ${resourceName(ours)} does not match this release of Napwake: it ${difference}.`,
    };
  },
}));

export const FOREIGN_REMEDY =
  "If an older Napwake installed it, upgrade the chart. If another program did, wake its workloads and remove it, and then install Napwake's chart.";
