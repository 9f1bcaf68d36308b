import { Setting } from '@napwake/backstage-plugin-napwake-common';
import { describeSource } from '@napwake/core';
import { Muted } from '../parts/Muted';
import { PlainTable } from '../parts/PlainTable';
import { Stack } from '../parts/Stack';
import { SETTING_MESSAGES } from '../text/settingMessages';
import { capitalised, useText } from '../text/words';

const hasHelp = (name: string): name is keyof typeof SETTING_MESSAGES =>
  Object.hasOwn(SETTING_MESSAGES, name);

export function Settings({ settings }: { settings: Setting[] }) {
  const t = useText();
  const rows = settings.map(({ name, value, source }) => [
    <>
      <code>{name}</code>
      {hasHelp(name) && <Muted>{t(`setting.${name}`)}</Muted>}
    </>,
    value || t('workload.noValue'),
    source.kind === 'app-config'
      ? describeSource(source)
      : capitalised(describeSource(source)),
  ]);
  return (
    <Stack gap={1}>
      <Muted>{t('workload.settingsNote')}</Muted>
      <PlainTable
        label={t('workload.settings')}
        columns={[
          t('workload.setting'),
          t('workload.value'),
          t('workload.setBy'),
        ]}
        rows={rows}
      />
    </Stack>
  );
}
