import { FieldOwner } from '@napwake/backstage-plugin-napwake-common';
import { Muted } from '../parts/Muted';
import { PlainTable } from '../parts/PlainTable';
import { Stack } from '../parts/Stack';
import { capitalised, useText } from '../text/words';

export function FieldOwners({ owners }: { owners: FieldOwner[] }) {
  const t = useText();
  const rows = owners.map(({ field, manager, description, items }) => [
    capitalised(field),
    <code>{manager}</code>,
    capitalised(description ?? ''),
    items.join(', '),
  ]);
  return (
    <Stack gap={1}>
      <Muted>{t('workload.fieldOwnersNote')}</Muted>
      <PlainTable
        label={t('workload.fieldOwners')}
        columns={[
          t('workload.fields'),
          t('workload.fieldManager'),
          t('workload.which'),
          t('workload.of'),
        ]}
        rows={rows}
      />
      {!owners.some(({ field }) => field === 'replicas') && (
        <Muted>{t('workload.noManagerOwns')}</Muted>
      )}
    </Stack>
  );
}
