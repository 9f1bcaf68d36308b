import { makeStyles } from '@material-ui/core/styles';
import StoppedIcon from '@material-ui/icons/Block';
import FailedIcon from '@material-ui/icons/ErrorOutline';
import UnknownIcon from '@material-ui/icons/HelpOutline';
import IdleIcon from '@material-ui/icons/HourglassEmpty';
import AsleepIcon from '@material-ui/icons/NightsStay';
import ChangingIcon from '@material-ui/icons/Sync';
import AwakeIcon from '@material-ui/icons/WbSunny';
import { useText } from '../text/words';

const useStyles = makeStyles(theme => ({
  label: {
    display: 'inline-flex',
    alignItems: 'center',
    gap: theme.spacing(0.75),
  },
  awake: { color: theme.palette.status.ok },
  asleep: { color: theme.palette.primary.main },
  failed: { color: theme.palette.status.error },
  other: { color: theme.palette.text.secondary },
}));

const ICONS = {
  awake: AwakeIcon,
  idle: IdleIcon,
  'falling-asleep': ChangingIcon,
  asleep: AsleepIcon,
  'partly-asleep': AsleepIcon,
  waking: ChangingIcon,
  failed: FailedIcon,
  stopped: StoppedIcon,
  unknown: UnknownIcon,
};

export function StateLabel({ state }: { state: keyof typeof ICONS }) {
  const t = useText();
  const classes = useStyles();
  const Icon = ICONS[state];
  return (
    <span className={classes.label}>
      <Icon
        fontSize="small"
        className={
          state === 'awake' || state === 'asleep' || state === 'failed'
            ? classes[state]
            : classes.other
        }
      />
      {t(`state.${state}`)}
    </span>
  );
}
