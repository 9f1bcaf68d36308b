import Box from '@material-ui/core/Box';
import Button from '@material-ui/core/Button';
import Dialog from '@material-ui/core/Dialog';
import DialogActions from '@material-ui/core/DialogActions';
import DialogContent from '@material-ui/core/DialogContent';
import DialogTitle from '@material-ui/core/DialogTitle';
import { Theme } from '@material-ui/core/styles';
import useMediaQuery from '@material-ui/core/useMediaQuery';
import { PropsWithChildren, ReactNode, useId } from 'react';
import { useText } from '../text/words';
import { ExplainedButton } from './Explained';
import { useLook } from './Frame';
import { Stack } from './Stack';

/** With `why`, the act cannot be done. */
export function ActionDialog({
  title,
  verb,
  why,
  isWide,
  footer,
  onAct,
  onCancel,
  children,
}: PropsWithChildren<{
  title: string;
  verb: string;
  why?: string;
  isWide?: boolean;
  /** Stays in sight while the rest scrolls. */
  footer?: ReactNode;
  onAct(): void;
  onCancel(): void;
}>) {
  const t = useText();
  const id = useId();
  const isNarrow = useMediaQuery(
    (theme: Theme) => theme.breakpoints.down('xs'),
    { noSsr: true },
  );
  return (
    <Dialog
      className={useLook().look}
      open
      // A stray click beside the dialog must not discard what was typed.
      onClose={(_event, reason) => reason !== 'backdropClick' && onCancel()}
      fullWidth
      fullScreen={isNarrow && isWide}
      maxWidth={isWide ? 'md' : 'sm'}
      aria-labelledby={id}
    >
      <DialogTitle id={id}>{title}</DialogTitle>
      {/* It scrolls, and must by keyboard too. */}
      <DialogContent tabIndex={0}>
        <Stack>{children}</Stack>
      </DialogContent>
      {footer && (
        <Box px={3} pt={1} flexShrink={0}>
          <Stack gap={1}>{footer}</Stack>
        </Box>
      )}
      <DialogActions>
        <Button onClick={onCancel}>{t('parts.cancel')}</Button>
        <ExplainedButton variant="contained" why={why} onClick={onAct}>
          {verb}
        </ExplainedButton>
      </DialogActions>
    </Dialog>
  );
}
