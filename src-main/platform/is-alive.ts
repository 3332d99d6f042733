import { codeOf } from '../api/errors.ts';

/** Also true for another user's process, which may not be signalled. */
export function isAlive(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}
