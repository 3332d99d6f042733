import { InkedError } from '../../api/errors.ts';

/** Ends the import of a single file, but only skips one of many. */
export class Unreadable extends InkedError {
  constructor(message: string, options?: ErrorOptions) {
    super('invalid', message, options);
  }
}
