import Button from '@material-ui/core/Button';
import ChevronRightIcon from '@material-ui/icons/ChevronRight';
import ExpandMoreIcon from '@material-ui/icons/ExpandMore';
import Box from '@material-ui/core/Box';
import { PropsWithChildren, useState } from 'react';

/** It follows `startsOpen` until the reader has opened or closed it. */
export function Disclosure({
  title,
  startsOpen = false,
  children,
}: PropsWithChildren<{ title: string; startsOpen?: boolean }>) {
  const [chosen, choose] = useState<boolean>();
  const open = chosen ?? startsOpen;
  return (
    <div>
      <Button
        size="small"
        aria-expanded={open}
        onClick={() => choose(!open)}
        startIcon={open ? <ExpandMoreIcon /> : <ChevronRightIcon />}
        style={{ textTransform: 'none', fontSize: 14, textAlign: 'left' }}
      >
        {title}
      </Button>
      {open && (
        <Box mt={1} mb={1} ml={{ xs: 0, sm: 3.5 }}>
          {children}
        </Box>
      )}
    </div>
  );
}
