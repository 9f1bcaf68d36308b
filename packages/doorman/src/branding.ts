import { quote } from '@napwake/core';

const COLOUR = /^(#([\da-f]{3}|[\da-f]{6})|[a-z]{3,20})$/;
const LOGO =
  /^(https:\/\/[\w.-]+(:\d+)?\/\S*|data:image\/[\w.+-]+;base64,[\w+/=]+)$/i;
const LONGEST_LOGO = 64 * 1024;

/** How the pages look. */
export interface Branding {
  name?: string;
  logo?: string;
  colours: Partial<Record<'accent' | 'background' | 'text', string>>;
  /** Whether a page may name the workloads that a service waits for. */
  showsNames: boolean;
}

export const BRANDING_FLAGS = {
  'page-name': { type: 'string' },
  'page-logo': { type: 'string' },
  'page-accent': { type: 'string' },
  'page-background': { type: 'string' },
  'page-text': { type: 'string' },
  'page-shows-names': { type: 'boolean' },
} as const;

export const BRANDING_USAGE = `  --page-name=TEXT      The company's name, on the waking page
  --page-logo=URL       Its logo: an https: URL, or a data: URL of up to 64 KB
  --page-accent=COLOUR  Such as #0a7 or teal. Also --page-background with --page-text
  --page-shows-names    Name the workloads that a service waits for, to any caller
`;

type Given = Partial<
  Record<Exclude<keyof typeof BRANDING_FLAGS, 'page-shows-names'>, string>
> & { 'page-shows-names'?: boolean };

/** Throws for a flag that cannot be read. */
export function readBranding(flags: Given): Branding {
  const colour = (part: keyof Branding['colours']) => {
    const text = flags[`page-${part}`]?.trim().toLowerCase();
    if (text && !COLOUR.test(text))
      throw new Error(
        `--page-${part} is ${quote(text)}. Use a colour such as #0a7, #00aa77 or teal.`,
      );
    return text || undefined;
  };
  const colours = {
    accent: colour('accent'),
    background: colour('background'),
    text: colour('text'),
  };
  if (!colours.background !== !colours.text)
    throw new Error(
      'Give --page-background and --page-text together, or the text is unreadable in light or in dark.',
    );
  const logo = flags['page-logo']?.trim() || undefined;
  if (logo && (logo.length > LONGEST_LOGO || !LOGO.test(logo)))
    throw new Error(
      '--page-logo must be an https: URL, or an image of up to 64 KB as a data: URL in base64.',
    );
  return {
    name: flags['page-name']?.trim() || undefined,
    logo,
    colours,
    showsNames: flags['page-shows-names'] === true,
  };
}
