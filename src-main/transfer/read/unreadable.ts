import { InkedError } from '../../api/errors.ts';
import type { Choice } from '../../api/transfer.ts';

/** Ends the import of a single file, but only skips one of many. */
export class Unreadable extends InkedError {
  constructor(message: string, options?: ErrorOptions) {
    super('invalid', message, options);
  }
}

/** A file that can be read once the user has made a choice. */
export class Unclear extends Unreadable {
  readonly needs: Choice;
  /** The columns to choose from. */
  readonly columns: string[];

  constructor(message: string, needs: Choice, columns: string[] = []) {
    super(message);
    this.needs = needs;
    this.columns = columns;
  }
}
