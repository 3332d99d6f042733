import { InkedError } from '../../api/errors.ts';
import { fieldsOf } from '../../db/codec.ts';
import { cleanContent, cleanFields } from '../../db/fields.ts';
import type { Found } from '../importers/importer.ts';
import type { Incoming } from '../incoming.ts';
import { readDate, type DateOrder } from './dates.ts';
import type { Document } from './walk.ts';

// eslint-disable-next-line no-control-regex -- A terminal's colours, and a fixed-width export's padding.
const debris = /\x1b\[[\d;]{0,20}m|\0/g;

function quoted(value: unknown): string {
  return JSON.stringify(
    String(typeof value === 'object' ? JSON.stringify(value) : value).slice(0, 40),
  );
}

/** The order that a file's other dates prove, as 25/02/2026 does. Null if none, or both. */
function provenOrder(document: Document): DateOrder | null {
  const orders = new Set<DateOrder>();
  for (const entry of document.entries()) {
    if (!('content' in entry)) continue;
    for (const reading of [readDate(entry.created), readDate(entry.changed)]) {
      if (reading && 'time' in reading && reading.order) orders.add(reading.order);
    }
  }
  const [order = null, other] = orders;
  return other ? null : order;
}

/**
 * Gives the function that tidies one file's memories, or says why one is skipped. It throws at a
 * date that could mean two days.
 */
export function checker(
  document: Document,
  givenOrder?: DateOrder,
): (found: Found, line: number | null) => Incoming | string {
  let order = givenOrder ?? null;

  const timeOf = (value: unknown, line: number | null): number | null | undefined => {
    const reading = readDate(value);
    if (!reading) return reading;
    if ('time' in reading) return reading.time;
    order ??= provenOrder(document);
    if (order) return reading[order];
    throw new InkedError(
      'invalid',
      `The date ${quoted(value)} on line ${line} of ${document.name} is ambiguous, as it could start with the day or the month; say which with --date-order dmy or --date-order mdy.`,
    );
  };

  return (found, line) => {
    const [createdAt, changedAt] = [timeOf(found.created, line), timeOf(found.changed, line)];
    if (createdAt === null || changedAt === null) {
      const value = createdAt === null ? found.created : found.changed;
      return `Its date ${quoted(value)} cannot be read; write it like 2026-02-11.`;
    }
    const content = found.isVerbatim ? found.content : found.content.replace(debris, '');
    if (!content.trim()) return 'It has no text.';
    try {
      return {
        ...fieldsOf(cleanFields({ ...found, content: undefined })),
        content: found.isVerbatim ? content.toWellFormed() : cleanContent(content),
        createdAt: createdAt ?? changedAt,
        changedAt: changedAt ?? createdAt,
        origin: found.origin,
      };
    } catch (error) {
      if (error instanceof InkedError) return error.message;
      throw error;
    }
  };
}
