import Card from '@material-ui/core/Card';
import { makeStyles } from '@material-ui/core/styles';

const useStyles = makeStyles(theme => ({
  tiles: {
    display: 'flex',
    flexWrap: 'wrap',
    // A figure must not break in the middle.
    whiteSpace: 'nowrap',
    gap: theme.spacing(2),
    margin: 0,
  },
  tile: {
    flex: '1 1 0',
    minWidth: 'fit-content',
    padding: theme.spacing(1.5, 2),
  },
  term: { ...theme.typography.body2, color: theme.palette.text.secondary },
  note: { ...theme.typography.body2, whiteSpace: 'normal' },
  value: { ...theme.typography.h5, margin: 0 },
}));

export function Tiles({
  figures,
}: {
  figures: [term: string, value: string, note?: string][];
}) {
  const classes = useStyles();
  return (
    <dl className={classes.tiles}>
      {figures.map(([term, value, note]) => (
        <Card key={term} className={classes.tile}>
          <dt className={classes.term}>{term}</dt>
          <dd className={classes.value}>
            {value}
            {note && <div className={classes.note}>{note}</div>}
          </dd>
        </Card>
      ))}
    </dl>
  );
}
