import { decode } from 'whatwg-encoding';

/** UTF-8, unless a byte order mark says UTF-16, as in the files that PowerShell writes. */
export const decodeText = (bytes: Uint8Array): string => decode(bytes, 'UTF-8');
