import { execFileSync } from 'node:child_process';

/** The model processes that `parent` has started. */
export function modelProcesses(parent = process.pid) {
  const listing =
    process.platform === 'win32'
      ? execFileSync('powershell', [
          '-Command',
          'Get-CimInstance Win32_Process | % { "$($_.ProcessId) $($_.ParentProcessId) $($_.CommandLine)" }',
        ])
      : execFileSync('ps', ['-A', '-ww', '-o', 'pid=,ppid=,args=']);
  return String(listing)
    .split('\n')
    .filter((line) => /model-process\.cjs|node\.mojom\.NodeService/.test(line))
    .map((line) => line.trim().split(/\s+/, 2).map(Number))
    .filter(([, ppid]) => ppid === parent)
    .map(([pid]) => pid);
}
