import { h, paged, plural, remark, shortened, span, type Child } from "../dom";
import type { Condition, Explained, Place } from "../rucc/json";
import { isRenumbered, nameOf } from "../work";
import { answer, cutRemark, isOwn, pointsAt, type Scene, type View } from "./scene";

const REASONS: Record<string, string> = {
  recursive: "it came out of its own expansion",
  "no-parenthesis": "it takes arguments, and no '(' came next",
  stringized: "it is in the operand of #",
  pasted: "it is an operand of ##",
};

interface Line extends Place {
  text: string;
}

export const preprocessed: View = {
  name: "preprocessed",
  title: "Preprocessed",
  followsCursor: true,
  async draw(scene) {
    const printed = await answer(scene, "-E");
    const own = linesOf(printed.text).filter(isOwn);
    const text = paged(h("div", { className: "lines" }), own, 300, (it) => drawLine(scene, it));
    return h(
      "div",
      { className: "preprocessed" },
      cutRemark(printed),
      text,
      await drawSteps(scene),
    );
  },
};

/** The lines that are not empty, each with the place that the line markers give it. */
function linesOf(output: string): Line[] {
  let [file, line] = ["", 1];
  return output.split("\n").flatMap((text) => {
    const [, number, name] = /^# (\d+) "(.*)"[ \d]*$/.exec(text) ?? [];
    if (name !== undefined) [file, line] = [nameOf(name), Number(number) - 1];
    line++;
    return name === undefined && text.trim() ? { file, line: line - 1, text } : [];
  });
}

function drawLine(scene: Scene, line: Line): HTMLElement {
  const isAtCursor = line.file === scene.cursor.file && line.line === scene.cursor.line;
  const element = h(
    "button",
    {
      type: "button",
      id: `line-${line.file}-${line.line}`,
      ariaCurrent: String(isAtCursor),
      onclick: () => scene.moveTo(line),
    },
    span("offset", String(line.line)),
    span("", shortened(line.text)),
  );
  pointsAt(scene, element, line);
  return element;
}

async function drawSteps(scene: Scene): Promise<HTMLElement> {
  if (isRenumbered(scene.work)) return remark("After #line, the page cannot show a line's steps.");
  const place = `${scene.cursor.file}:${scene.cursor.line}`;
  const words = [`--explain=${place}`, "--max-steps=50", "--format=json"];
  const rows = (await scene.run(scene.target, ...words)).rows<Explained>();
  const steps = rows.filter((it) => it.kind !== "line").slice(0, 200);
  return h(
    "section",
    { className: "steps" },
    h("h2", {}, `${place}, step by step`),
    steps.length === 0
      ? remark("Choose a line, here or in the source, that has a macro, an #if or an #include.")
      : h("dl", {}, ...steps.flatMap(drawStep)),
  );
}

function drawStep(row: Explained): Node[] {
  const pair = (term: string, ...rest: Child[]) => [h("dt", {}, term), h("dd", {}, ...rest)];
  switch (row.kind) {
    case "step": {
      const bytes = new TextEncoder().encode(row.text);
      const part = (start: number, end?: number) =>
        shortened(new TextDecoder().decode(bytes.subarray(start, end)));
      return pair(
        row.macro,
        part(0, row.start),
        h("mark", {}, part(row.start, row.end)),
        part(row.end),
      );
    }
    case "left-alone":
      return pair(row.macro, span("faint", `is left alone: ${REASONS[row.reason] ?? row.reason}`));
    case "result":
      return pair("Result", h("b", {}, shortened(row.text) || "nothing"));
    case "condition":
      return pair(row.value ? "True" : "False", ...drawCondition(row));
    case "skipped":
      return pair("Skipped", `Line ${row.line} is ${String(row.value)}: `, ...drawCondition(row));
    case "include":
      return pair(row.read ? "Read" : "Not read", row.found ?? "It is not found.");
    case "omitted":
      return pair(
        "Left out",
        row.steps ? plural(row.steps, "step") : plural(row.visits ?? 0, "visit"),
      );
    case "line":
      return [];
  }
}

function drawCondition({ text, names }: Condition): Child[] {
  const statuses = names.map((it) => `${it.name} is ${it.status.replace("-", " ")}`);
  return [shortened(text), h("p", { className: "faint" }, shortened(statuses.join(", ")))];
}
