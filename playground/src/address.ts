import { decode, encode } from "./link";
import type { Work } from "./work";

/** Safari refuses an address that changes more often. */
const SAVE_INTERVAL_MS = 400;
/** Browsers drop a longer address, some of them silently. */
const MOST_LETTERS = 1_000_000;

/** Keeps the work in the browser's address. Leaving while it is not there takes a confirmation. */
export class Address {
  readonly #report: (error: unknown) => void;
  #unsaved: Work | undefined;
  #timer: number | undefined;

  constructor(report: (error: unknown) => void) {
    this.#report = report;
    addEventListener("beforeunload", (event) => {
      if (this.#unsaved) event.preventDefault();
    });
  }

  /** The work that it holds, if any. Fails if that cannot be read. */
  async read(): Promise<Work | undefined> {
    this.#unsaved = undefined;
    return location.hash ? decode(location.hash.slice(1)) : undefined;
  }

  saveSoon(work: Work): void {
    this.#unsaved = work;
    if (this.#timer !== undefined) return;
    this.#timer = window.setTimeout(() => {
      this.#timer = undefined;
      if (this.#unsaved) this.save(this.#unsaved).catch(this.#report);
    }, SAVE_INTERVAL_MS);
  }

  async save(work: Work): Promise<void> {
    const link = await encode(work);
    if (link.length > MOST_LETTERS) {
      throw new Error(
        "These files are too large for a link. They last only while this page is open.",
      );
    }
    history.replaceState(null, "", `#${link}`);
    if (this.#unsaved === work) this.#unsaved = undefined;
  }

  /** Gives `work` an entry of its own in the history. */
  async push(work: Work): Promise<void> {
    history.pushState(null, "", `#${await encode(work)}`);
  }
}
