import type { SourceFile } from "../work";

export interface Request {
  /** Only in a worker's first request. */
  module?: WebAssembly.Module;
  /** Only when they have changed. */
  files?: readonly SourceFile[];
  job: "targets" | { flags: string; words: string[] };
}

export interface Reply {
  output: string;
  diagnostics: string;
  refusal?: string;
  isCut: boolean;
}
