import { PolicyView, toYaml } from '@napwake/core';
import useSessionStorage from 'react-use/esm/useSessionStorage';

export interface Draft {
  cluster: string;
  name: string;
  text: string;
  /** The policy as it was opened. A new one has an empty version. */
  opened: { version: string; text: string };
}

export function draftOf({
  cluster,
  name,
  spec,
  version = '',
}: Pick<PolicyView, 'cluster' | 'name' | 'spec' | 'version'>): Draft {
  const text = toYaml(spec);
  return { cluster, name, text, opened: { version, text } };
}

/** It has no settings, so saving it as it is changes nothing. */
export const newDraft = (cluster: string) =>
  draftOf({
    cluster,
    name: '',
    spec: { selector: { namespaces: ['*-staging'] } },
  });

/** It outlives a reload, and a visit to another page. */
export const useDraft = () =>
  useSessionStorage<Draft | null>('napwake.policy-draft', null);
