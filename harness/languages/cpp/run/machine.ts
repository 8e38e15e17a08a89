// What runs a compiled program, once for each case, and holds it to its limits.

export interface Job {
  /** As script-text.ts writes it. */
  script: Buffer;
  /** Whether a person is playing, so that more input follows the script. */
  isLive: boolean;
  args: readonly string[];
  files: Readonly<Record<string, string>>;
  cpuSeconds: number;
  outputBytes: number;
  onOutput(bytes: Buffer): void;
  onErrors(bytes: Buffer): void;
}

export type CaseLimit = "timeout" | "stdout-limit" | "stderr-limit" | "files-limit";

export type Exit = ({ code: number } | { signal: string } | { limit: CaseLimit }) & {
  /** The working folder, as the program left it. */
  files: Map<string, string>;
};

export interface Machine {
  /** Jobs run one after another, in the order in which they are given. */
  run(job: Job): Promise<Exit>;
  /** Gives a live program more input, or ends its input. */
  type(bytes: Buffer | undefined): void;
  /** Any job that is not over then never is. */
  close(): Promise<void>;
}
