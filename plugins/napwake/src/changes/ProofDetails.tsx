import Typography from '@material-ui/core/Typography';
import { ChangePreview, describeProof } from '@napwake/core';
import { Notice } from '../parts/Notice';
import { useText } from '../text/words';

function Gaps({ title, lines }: { title: string; lines: string[] }) {
  return lines.length === 0 ? null : (
    <Notice severity="warning" title={title}>
      {lines.map(line => (
        <div key={line}>{line}</div>
      ))}
    </Notice>
  );
}

export function ProofDetails({
  preview: { proof, skipped = [] },
}: {
  preview: Extract<ChangePreview, { outcome: 'edits' }>;
}) {
  const t = useText();
  return (
    <>
      {proof?.summary && (
        <Typography>{describeProof(proof.summary)}</Typography>
      )}
      <Gaps title={t('changes.notChecked')} lines={proof?.unchecked ?? []} />
      <Gaps
        title={t('changes.skipped')}
        lines={skipped.map(({ workload, why }) => `${workload}: ${why}`)}
      />
    </>
  );
}
