import { errorApiRef, useApi } from '@backstage/core-plugin-api';
import Button from '@material-ui/core/Button';
import { useText } from '../text/words';
import { download } from './download';

export function ExportButton({
  name,
  load,
}: {
  name: string;
  load(): Promise<Blob>;
}) {
  const t = useText();
  const errors = useApi(errorApiRef);
  return (
    <Button
      color="primary"
      onClick={() =>
        load().then(
          file => download(file, name),
          error => errors.post(error),
        )
      }
    >
      {t('parts.exportCsv')}
    </Button>
  );
}
