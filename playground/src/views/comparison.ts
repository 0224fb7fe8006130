// The views that put targets side by side: a section for each thing, with a figure for each target.

import { h, paged, remark, type Child } from "../dom";
import type { Place } from "../rucc/json";
import { cutRemark, isOwn, ownFiles, pointsAt, Unanswered, type Scene, type View } from "./scene";

/** One thing on each target: `undefined` where the unit lacks it, and `null` where it has an error. */
export type Versions<Row> = (Row | undefined | null)[];

interface Thing<Row> {
  first: Row;
  versions: Versions<Row>;
}

export interface Comparison<Row> extends Pick<View, "name" | "title"> {
  /** The dump whose rows are compared. */
  mode: string;
  /** What lines a row up with those of other targets. */
  key: (row: Row) => string;
  /** What is said if there are no rows. */
  invitation: string;
  legend?: (rows: Row[]) => Child;
  perPage: number;
  /** Targets agree if this is equal, and `same` says what it takes in. */
  shape: (row: Row) => unknown;
  same: string;
  /** What draws one target's figure of a thing. */
  figures: (scene: Scene, versions: Versions<Row>) => (row: Row) => Child[];
}

export function comparison<Row extends Place>(kind: Comparison<Row>): View {
  const draw = async (scene: Scene) => {
    const { things, remarks } = await lineUp(scene, kind);
    return h(
      "div",
      {},
      ...remarks,
      things.length === 0 ? remark(kind.invitation) : kind.legend?.(things.map((it) => it.first)),
      paged(h("div"), things, kind.perPage, (thing) => drawThing(scene, kind, thing)),
    );
  };
  return { name: kind.name, title: kind.title, comparesTargets: true, draw };
}

async function lineUp<Row extends Place>(
  scene: Scene,
  { mode, key }: Comparison<Row>,
): Promise<{ things: Thing<Row>[]; remarks: Child[] }> {
  const { targets } = scene.work;
  const things = new Map<string, Thing<Row>>();
  const remarks: Child[] = [];
  const errors = new Map<number, string>();
  for (const [column, target] of targets.entries()) {
    const printed = await scene.run(target, mode, "--format=json", ...ownFiles(scene));
    if (printed.error) errors.set(column, printed.error.message);
    remarks.push(printed.error && remark(`No answer on ${target}: ${printed.error.message}`));
    remarks.push(cutRemark(printed));
    for (const row of printed.rows<Row>().filter(isOwn)) {
      const thing = things.get(key(row)) ?? { first: row, versions: targets.map(() => undefined) };
      things.set(key(row), thing);
      thing.versions[column] = row;
    }
  }
  if (errors.size === targets.length) throw new Unanswered(errors.get(0));
  for (const { versions } of things.values()) errors.forEach((_, it) => (versions[it] = null));
  return { things: [...things.values()], remarks };
}

function drawThing<Row extends Place>(
  scene: Scene,
  kind: Comparison<Row>,
  { first, versions }: Thing<Row>,
): HTMLElement {
  const draw = kind.figures(scene, versions);
  const figure = (target: string, column: number) => {
    const row = versions[column];
    const parts = row ? draw(row) : [remark(row === null ? "No answer." : "Not here.")];
    return h("figure", {}, h("figcaption", {}, target), h("div", {}, ...parts));
  };
  const heading = h("h2", {}, kind.key(first), drawVerdict(kind, versions));
  pointsAt(scene, heading, versions.find(Boolean) ?? undefined);
  const figures = h("div", { className: "figures" }, ...scene.work.targets.map(figure));
  return h("section", { className: "comparison" }, heading, figures);
}

function drawVerdict<Row>({ shape, same }: Comparison<Row>, versions: Versions<Row>): Child {
  if (versions.length < 2 || versions.includes(null)) return undefined;
  const agree = new Set(versions.map((row) => row && JSON.stringify(shape(row)))).size === 1;
  const className = agree ? "verdict same" : "verdict differs";
  return h("span", { className }, agree ? `= same ${same}` : "≠ differs");
}
