import { makeStyles } from '@material-ui/core/styles';
import { PropsWithChildren } from 'react';

const useStyles = makeStyles(theme => ({
  floating: {
    position: 'fixed',
    top: theme.spacing(2),
    left: '50%',
    transform: 'translateX(-50%)',
    zIndex: theme.zIndex.modal - 1,
    width: 'min(720px, 100vw - 32px)',
    maxHeight: '50vh',
    overflowY: 'auto',
    borderRadius: 6,
    boxShadow: theme.shadows[6],
    '&:empty': { display: 'none' },
  },
}));

/** Stays in sight on a long page, for news of a button that may be far down. */
export const Floating = ({ children }: PropsWithChildren) => (
  <div className={useStyles().floating}>{children}</div>
);
