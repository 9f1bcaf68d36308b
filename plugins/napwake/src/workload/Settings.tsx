import { Box, Typography } from '@material-ui/core';
import { Setting } from '@napwake/backstage-plugin-napwake-common';
import { describeSource } from '@napwake/core';
import { Muted } from '../parts/Muted';
import { Stack } from '../parts/Stack';
import { SETTING_MESSAGES } from '../text/settingMessages';
import { useText } from '../text/words';

const hasHelp = (name: string): name is keyof typeof SETTING_MESSAGES =>
  Object.hasOwn(SETTING_MESSAGES, name);

export function Settings({ settings }: { settings: Setting[] }) {
  const t = useText();
  return (
    <Stack gap={1.5}>
      <Muted>{t('workload.settingsNote')}</Muted>
      {settings.map(({ name, value, source }) => (
        <div key={name} role="group" aria-label={name}>
          <Typography variant="body2">
            <Box component="code" fontWeight="bold" whiteSpace="pre-wrap">
              {name}: {value || t('workload.noValue')}
            </Box>{' '}
            {t('workload.setBy', { source: describeSource(source) })}
          </Typography>
          {hasHelp(name) && <Muted>{t(`setting.${name}`)}</Muted>}
        </div>
      ))}
    </Stack>
  );
}
