import { someSentences } from '../../model';

/** Why something could not be looked into, with the words for several of a kind. */
export const GAP_CAUSES = {
  'remote-chart': 'Charts that are not in the repository',
  'chart-version': 'Charts that were rendered in another version',
  'outside-values': 'Values that are not in the repository',
  variable: 'Variables that have no value here',
  'undeployed-chart': 'Charts with no known deployment',
  generator: 'Generators whose input is not in the repository',
  'remote-source': 'Manifests from other repositories',
  missing: 'Files and folders that are named, and do not exist',
  link: 'Symbolic links that lead nowhere in the repository',
  template: 'Templates, and files that cannot be read',
  'not-run': 'Plugins and languages that Napwake does not run',
  'not-built': 'Charts and kustomizations that did not build',
  'tool-config': 'Settings of a tool that are not in the repository',
};

export type GapCause = keyof typeof GAP_CAUSES;

/** Something that could not be read, built or followed. */
export interface Gap {
  cause: GapCause;
  /** A sentence that names it. */
  text: string;
  /** The file that could not be read. */
  file?: string;
  /** A folder of this repository that it may deploy, or deploy a part of. */
  mayRead?: string;
  /** Nothing tells in which environment it is. */
  isAnywhere?: boolean;
}

export const gap = (
  cause: GapCause,
  text: string,
  more?: Omit<Gap, 'cause' | 'text'>,
): Gap => ({
  cause,
  text,
  ...more,
});

export const textOfGaps = (gaps: Gap[]) =>
  someSentences(gaps.map(({ text }) => text));

export const brokenLink = (path: string) =>
  gap(
    'link',
    `${path} is a symbolic link that leads to no file of this repository.`,
  );

/** Each once, in the order of the causes. */
export function gapsByCause(gaps: Gap[]): [GapCause, string[]][] {
  const groups = Map.groupBy(gaps, ({ cause }) => cause);
  return (Object.keys(GAP_CAUSES) as GapCause[]).flatMap(cause => {
    const texts = new Set(groups.get(cause)?.map(({ text }) => text));
    return texts.size > 0 ? [[cause, [...texts]]] : [];
  });
}
