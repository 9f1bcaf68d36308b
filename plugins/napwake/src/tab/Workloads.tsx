import Typography from '@material-ui/core/Typography';
import { Muted } from '../parts/Muted';
import { controlsOf, WorkloadsOf } from '../requests/offers';
import { useRequests } from '../requests/useRequests';
import { useText } from '../text/words';
import { Environments } from './Environments';
import { Summary } from './Summary';
import { useWakesShown } from './useWakesShown';

/** With `groupsPreviews`, the buttons at the top leave previews alone, and each has a switch. */
export function Workloads({
  view,
  isSystem = false,
  groupsPreviews = false,
  onChange,
}: {
  view: WorkloadsOf;
  isSystem?: boolean;
  groupsPreviews?: boolean;
  onChange(): void;
}) {
  const t = useText();
  const { display, sent, ...requests } = useRequests(onChange, true);
  const workloads = useWakesShown(view.workloads, sent);
  const controls = controlsOf(view, requests);
  const only = (previews: boolean) => ({
    ...view,
    workloads: workloads.filter(
      ({ isPreview = false }) => (groupsPreviews && isPreview) === previews,
    ),
  });
  const [lasting, previews] = [only(false), only(true)];
  return (
    <>
      {lasting.workloads.length > 0 && (
        <Summary view={lasting} isSystem={isSystem} controls={controls} />
      )}
      {display}
      <Environments view={lasting} isSystem={isSystem} controls={controls} />
      {previews.workloads.length > 0 && (
        <>
          <div>
            <Typography variant="h5" component="h2" style={{ margin: 0 }}>
              {t('tab.previews')}
            </Typography>
            {lasting.workloads.length > 0 && (
              <Muted>{t('tab.previewsNote')}</Muted>
            )}
          </div>
          <Environments
            view={previews}
            isSystem={isSystem}
            isFolded
            controls={controls}
          />
        </>
      )}
    </>
  );
}
