// The memory that a sandbox shares with its watchdog thread.

/** The slots of the array that the main thread shares with the watchdog. */
export const SLOT = {
  /** 1 once the watchdog runs. */
  awake: 0,
  /** The running case's serial number, or 0 between requests. */
  serial: 1,
  /** The process's CPU time, in milliseconds, past which that case has timed out. */
  cpuDeadline: 2,
} as const;

export function cpuMilliseconds(): number {
  const { user, system } = process.cpuUsage();
  return Math.round((user + system) / 1000);
}
