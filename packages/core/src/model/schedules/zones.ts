import { FixedOffsetZone, IANAZone, Zone } from 'luxon';
import { parsed, Parsed, quote, unreadable } from '../parsing/parsed';

/** Each abbreviation is either shared by several places, or right for only half of the year. */
const MEANINGS: [string, string][] = [
  ['IST', 'Asia/Kolkata, Europe/Dublin or Asia/Jerusalem'],
  ['GMT', 'Europe/London, Europe/Dublin or UTC'],
  ['BST', 'Europe/London or Asia/Dhaka'],
  ['WET WEST', 'Europe/Lisbon'],
  ['CET CEST MET MEZ MESZ', 'Europe/Berlin, Europe/Paris or Africa/Algiers'],
  ['EET EEST', 'Europe/Helsinki, Europe/Athens or Africa/Cairo'],
  ['MSK', 'Europe/Moscow'],
  ['ET EST EDT', 'America/New_York, America/Toronto or America/Panama'],
  ['CT CST CDT', 'America/Chicago, Asia/Shanghai or America/Havana'],
  ['MT MST MDT', 'America/Denver or America/Phoenix'],
  ['PT PST PDT', 'America/Los_Angeles or Asia/Manila'],
  ['AST ADT', 'America/Halifax, America/Puerto_Rico or Asia/Riyadh'],
  ['BRT', 'America/Sao_Paulo'],
  ['GST', 'Asia/Dubai'],
  ['SAST', 'Africa/Johannesburg'],
  ['SGT', 'Asia/Singapore'],
  ['HKT', 'Asia/Hong_Kong'],
  ['JST', 'Asia/Tokyo'],
  ['KST', 'Asia/Seoul'],
  ['AET AEST AEDT', 'Australia/Sydney or Australia/Brisbane'],
  ['NZT NZST NZDT', 'Pacific/Auckland'],
];

const ACCEPTED = 'Use a name such as Europe/Berlin, or UTC.';

export function parseZone(text: string): Parsed<Zone> {
  const fixed = FixedOffsetZone.parseSpecifier(text.replace(/^z$/i, 'UTC'));
  if (fixed) return parsed(fixed);
  if (/^[a-z]{2,4}$/i.test(text)) {
    const meaning = MEANINGS.find(([names]) =>
      names.split(' ').includes(text.toUpperCase()),
    )?.[1];
    return unreadable(
      `${text} is an abbreviation, and not a time zone. ${meaning ? `It might mean ${meaning}: use that name.` : ACCEPTED}`,
    );
  }
  const zone = IANAZone.create(text.replaceAll(' ', '_'));
  return zone.isValid
    ? parsed(zone)
    : unreadable(`${quote(text)} is not a time zone. ${ACCEPTED}`);
}

/** The tz database has these as zones, each with the summer time of the place beside it. */
const OLD_ZONES: Record<string, string> = {
  CET: 'Europe/Berlin',
  MET: 'Europe/Berlin',
  EET: 'Europe/Athens',
  WET: 'Europe/Lisbon',
  EST: 'America/Panama',
  MST: 'America/Phoenix',
  HST: 'Pacific/Honolulu',
  GMT: 'UTC',
};

/** For another tool's text, in which such a name has that one meaning. */
export const withPlaceNames = (text: string) =>
  text.replace(
    /(?<!\S)[a-z]{3}(?=\s*(,|$))/gi,
    name => OLD_ZONES[name.toUpperCase()] ?? name,
  );
