import {
  applyPatch,
  createTwoFilesPatch,
  parsePatch,
  reversePatch,
} from 'diff';
import { Edit } from '../files/repository';

/** As `git apply` takes it. */
export const diffOf = (edits: Edit[]) =>
  edits
    .map(({ path, before, after }) =>
      createTwoFilesPatch(
        before === undefined ? '/dev/null' : `a/${path}`,
        `b/${path}`,
        before ?? '',
        after,
        undefined,
        undefined,
        { context: 3 },
      ).replace(/^[^]*?(?=^--- )/m, ''),
    )
    .join('');

/** Whether the file of a merged diff is as it was before. If other edits have come in between, that cannot be told. */
export async function isReverted(
  diff: string,
  read: (path: string) => Promise<string | undefined>,
): Promise<boolean> {
  const [patch] = parsePatch(diff);
  if (!patch?.newFileName) return false;
  const text = (await read(patch.newFileName.slice('b/'.length))) ?? '';
  return (
    applyPatch(text, reversePatch(patch)) === false &&
    applyPatch(text, patch) !== false
  );
}
