import moduleUrl from "../../generated/rucc_bg.wasm?url";
import type { SourceFile, Work } from "../work";
import type { Diagnostic } from "./json";
import type { Reply, Request } from "./protocol";
import RuccWorker from "./worker?worker&inline";

const MOST_SECONDS = 5;
/** A run that is younger than this is left to finish when its source changes. */
const PATIENCE_MS = 500;

/** What one command has printed. */
export class Printed {
  readonly text: string;
  readonly diagnostics: Diagnostic[];
  /** Whether only the first lines are here. */
  readonly isCut: boolean;

  constructor({ output, diagnostics, refusal, isCut }: Reply) {
    this.isCut = isCut;
    this.text = isCut ? output.slice(0, output.lastIndexOf("\n") + 1) : output;
    const arrays = diagnostics.split("\n").filter((line) => line.startsWith("["));
    this.diagnostics = arrays.flatMap((line) => JSON.parse(line) as Diagnostic[]);
    if (refusal !== undefined) {
      this.diagnostics.push({ kind: "error", message: refusal, locations: [] });
    }
  }

  get error(): Diagnostic | undefined {
    return this.diagnostics.find((it) => it.kind.endsWith("error"));
  }

  /** The object on each line. */
  rows<Row>(): Row[] {
    return this.text.split("\n").flatMap((line) => (line ? [JSON.parse(line) as Row] : []));
  }
}

/** rucc in a worker, one command at a time. A worker that runs away is replaced. */
export class Engine {
  readonly #module: WebAssembly.Module;
  #worker: Worker | undefined;
  #files: readonly SourceFile[] | undefined;
  #running: { since: number; stop(why: string): void } | undefined;

  private constructor(module: WebAssembly.Module) {
    this.#module = module;
  }

  static async load(): Promise<Engine> {
    // Not streamed, since not every file server knows the type of a module.
    return new Engine(await WebAssembly.compile(await (await fetch(moduleUrl)).arrayBuffer()));
  }

  async targets(): Promise<string[]> {
    return (await this.#ask([], "targets")).output.trim().split("\n");
  }

  /** Runs rucc on the unit of `work`. Fails if rucc had to be stopped. */
  async run({ files, flags }: Work, target: string, words: string[]): Promise<Printed> {
    const always = ["-I.", `--target=${target}`, "-fdiagnostics-format=json", files[0].name];
    return new Printed(await this.#ask(files, { flags, words: [...always, ...words] }));
  }

  /** Gives up a long run, whose result is no longer wanted. */
  hurry(): void {
    if (this.#running && performance.now() - this.#running.since > PATIENCE_MS) {
      this.#running.stop("was interrupted");
    }
  }

  #ask(files: readonly SourceFile[], job: Request["job"]): Promise<Reply> {
    const request: Request = { job };
    if (!this.#worker) request.module = this.#module;
    if (!this.#worker || files !== this.#files) request.files = this.#files = files;
    const worker = (this.#worker ??= new RuccWorker());
    return new Promise((resolve, reject) => {
      const finish = () => {
        clearTimeout(watchdog);
        this.#running = undefined;
      };
      const stop = (why: string) => {
        finish();
        worker.terminate();
        this.#worker = undefined;
        reject(new Error(`rucc ${why}. It starts again at your next change.`));
      };
      const watchdog = setTimeout(stop, MOST_SECONDS * 1000, `took over ${MOST_SECONDS} seconds`);
      this.#running = { since: performance.now(), stop };
      worker.onmessage = ({ data }: MessageEvent<Reply | null>) => {
        if (!data) {
          stop("needed more memory or stack than this page has");
          return;
        }
        finish();
        resolve(data);
      };
      worker.postMessage(request);
    });
  }
}
