import { button, h, paged, remark, span } from "../dom";
import type { Engine } from "../rucc/engine";
import type { Diagnostic, Point, Rule } from "../rucc/json";
import { isFileName, isRenumbered, nameOf, type Work } from "../work";

export interface Problems {
  diagnostics: Diagnostic[];
  /** The headers that are neither the user's nor built in. */
  missing: string[];
}

export interface Actions {
  goTo(point: Point): void;
  fix(diagnostic: Diagnostic): void;
  create(name: string): void;
}

/** Checks the unit on each target. A diagnostic that only some of them draw names those. */
export async function findProblems(engine: Engine, work: Work): Promise<Problems> {
  const found = new Map<string, { diagnostic: Diagnostic; targets: Set<string> }>();
  const missing = new Set<string>();
  for (const target of work.targets) {
    const { diagnostics } = await engine.run(work, target, ["--check"]);
    for (const diagnostic of diagnostics) {
      const key = JSON.stringify([diagnostic.message, diagnostic.locations[0]]);
      const entry = found.get(key) ?? { diagnostic, targets: new Set() };
      found.set(key, entry);
      entry.targets.add(target);
    }
    if (diagnostics.some((it) => it.kind === "fatal error")) {
      const rules = await engine.run(work, target, ["-M", "-MG", "--format=json"]);
      for (const path of rules.rows<Rule>().flatMap((it) => it.dependencies.map(nameOf))) {
        if (isFileName(path) && work.files.every((it) => it.name !== path)) missing.add(path);
      }
    }
  }
  const diagnostics = [...found.values()].map(({ diagnostic, targets }) => {
    const where = targets.size < work.targets.length ? ` (on ${[...targets].join(", ")})` : "";
    return {
      ...diagnostic,
      message: diagnostic.message + where,
      fixits: isRenumbered(work) ? undefined : diagnostic.fixits,
      // The notes on a missing header tell what to install.
      children: diagnostic.kind === "fatal error" && missing.size > 0 ? [] : diagnostic.children,
    };
  });
  return { diagnostics, missing: [...missing] };
}

export function drawProblems({ diagnostics, missing }: Problems, actions: Actions): Node {
  if (diagnostics.length === 0) return remark("No errors or warnings.");
  const drawMissing = (name: string) =>
    h(
      "li",
      {},
      `${name} is not built in: this page has a compiler's own headers, such as stdint.h, and no C library. `,
      button(`Add ${name}`, () => actions.create(name)),
    );
  const list = h("ul", {}, ...missing.slice(0, 10).map(drawMissing));
  return paged(list, diagnostics, 50, (it) => drawDiagnostic(it, actions));
}

function drawDiagnostic(diagnostic: Diagnostic, actions: Actions): HTMLElement {
  const { kind, message, option, fixits, children = [] } = diagnostic;
  const caret = diagnostic.locations[0]?.caret;
  const change = fixits?.map((it) => (it.string ? `write ${it.string.trim()}` : "remove it"));
  return h(
    "li",
    {},
    span(`severity ${kind}`, kind),
    caret &&
      button(`${nameOf(caret.file)}:${caret.line}:${caret.column}`, () => actions.goTo(caret), {
        className: "link",
      }),
    ` ${message} `,
    option && span("faint option", `[${option}]`),
    " ",
    change && button(`Fix: ${change.join(", ")}`, () => actions.fix(diagnostic)),
    children.length > 0 && h("ul", {}, ...children.map((it) => drawDiagnostic(it, actions))),
  );
}
