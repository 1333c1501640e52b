import { isUserError } from '@threadsense/messages';
import type { ImportEntry } from '@threadsense/provider-api';

/** The entries of one record, or a refusal if it cannot be read. */
export function orRefusal(place: string, read: () => ImportEntry[]): ImportEntry[] {
  try {
    return read();
  } catch (error) {
    return [{ place, cause: causeOf(error) }];
  }
}

/** Why a record is refused. Any error that the record cannot have caused is thrown again. */
export function causeOf(error: unknown): string {
  if (isUserError(error)) {
    return error.message;
  }
  // Importers trust an export's types, so a field of the wrong one fails somewhere inside them.
  if (['TypeError', 'RangeError'].includes((error as Error).name)) {
    return 'a field has a type or size that this format does not allow';
  }
  throw error;
}
