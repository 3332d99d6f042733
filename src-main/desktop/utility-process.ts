import { utilityProcess } from 'electron';
import type { Subprocess } from '../platform/environment.ts';

export function forkUtility(file: string, env: NodeJS.ProcessEnv): Subprocess {
  const child = utilityProcess.fork(file, [], {
    // Electron refuses a variable whose value is undefined.
    env: Object.fromEntries(Object.entries(env).filter(([, value]) => value !== undefined)),
    stdio: ['ignore', 'ignore', 'pipe'],
    serviceName: 'Inked worker',
  });
  // Without a listener, a fatal error in the child would be thrown here. 'exit' follows it.
  child.on('error', () => {});
  return {
    send: (message) => child.postMessage(message),
    onMessage: (listener) => void child.on('message', listener),
    onExit: (listener) => void child.on('exit', listener),
    stderr: child.stderr,
    pid: () => child.pid,
    kill() {
      if (child.pid === undefined) {
        child.once('spawn', () => child.kill());
        return;
      }
      // A child that is stuck in native code would never act on a gentler signal.
      try {
        process.kill(child.pid, 'SIGKILL');
      } catch {
        // It has already gone.
      }
    },
  };
}
