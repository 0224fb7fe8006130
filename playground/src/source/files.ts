import { button, span } from "../dom";
import { isFileName, type SourceFile, type Work } from "../work";

const MOST_BYTES = 4 << 20;

export interface Actions {
  open(name: string): void;
  remove(name: string): void;
}

/** A tab for each file. The unit comes first, and stays. */
export function drawTabs(files: Work["files"], open: string, actions: Actions): Node[] {
  return files.map(({ name }, index) =>
    span(
      "tab",
      button(name, () => actions.open(name), { ariaCurrent: String(name === open) }),
      index > 0 && button("×", () => actions.remove(name), { ariaLabel: `Remove ${name}` }),
    ),
  );
}

export function checkName(name: string): string {
  if (isFileName(name)) return name;
  throw new Error(`'${name}' cannot be a file here. Give a plain name, such as sys/config.h.`);
}

/** Fails with a message that names the file and the cause. */
export async function read(file: File): Promise<SourceFile> {
  const name = checkName(file.name);
  if (file.size > MOST_BYTES) throw new Error(`'${name}' is larger than ${MOST_BYTES >> 20} MiB.`);
  try {
    return {
      name,
      text: new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer()),
    };
  } catch (cause) {
    throw new Error(`'${name}' is not in UTF-8, which is all that this page reads.`, { cause });
  }
}
