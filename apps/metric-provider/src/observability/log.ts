import { describeError, isUserError } from '@threadsense/messages';
import { pino, type Logger } from 'pino';

export type { Logger };

/** JSON lines on standard error, written at once so that a crash loses none. */
export function createLog(level: string): Logger {
  return pino(
    {
      level,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { error: loggable, err: loggable },
    },
    pino.destination({ dest: 2, sync: true }),
  );
}

/** PostgreSQL's errors about data (classes 22 and 23) quote it. */
const quotesData = /^2[23][0-9A-Z]{3}$/;
const outageCodes = /^((08|53|57|3D)...|ECONN.*|E(HOST|NET).*|ETIMEDOUT|EPIPE|ENOTFOUND|EAI_AGAIN)$/;
/** The driver's own errors have no code. */
const aboutConnection =
  /^(Connection terminated|timeout exceeded|Client (has encountered|was closed)|Query runner already)/;

/** Whether the database or the network failed, rather than this program or its input. */
export function isOutage(error: unknown): boolean {
  const { code } = (error ?? {}) as NodeJS.ErrnoException;
  return outageCodes.test(String(code)) || aboutConnection.test(describeError(error));
}

/** An error without anything that might quote a message: an unknown one keeps only its name and where it was thrown. */
function loggable(error: unknown): { name: string; code?: string; message?: string; stack?: string[] } {
  const { name = 'Error', code, stack = '', severity } = (error ?? {}) as NodeJS.ErrnoException & { severity?: string };
  const message = describeError(error);
  if (isUserError(error) || isOutage(error) || (severity && !quotesData.test(String(code)))) {
    return { name, code, message };
  }
  const frames = stack.replace(message, '').split('\n');
  return { name, code, stack: frames.filter((line) => /^ +at /.test(line)).map((line) => line.trim()) };
}
