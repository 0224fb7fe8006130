import { h, remark, type Child } from "../dom";
import type { Printed } from "../rucc/engine";
import type { Place } from "../rucc/json";
import { isRenumbered, type Work } from "../work";

/** What a view draws from, and what it can do to the source. */
export interface Scene {
  readonly work: Work;
  /** The one to show, for a view that has room for one. */
  readonly target: string;
  readonly cursor: Place;
  run(target: string, ...words: string[]): Promise<Printed>;
  /** Marks a line of the source, or none. */
  point(place?: Place): void;
  moveTo(place: Place): void;
}

export interface View {
  readonly name: string;
  readonly title: string;
  readonly comparesTargets?: true;
  readonly followsCursor?: true;
  /** Fails with `Unanswered` if no target has an answer. */
  draw(scene: Scene): Promise<Node>;
}

export class Unanswered extends Error {}

/** The flags that leave out the built-in headers, where the names of the others are known. */
export const ownFiles = ({ work }: Scene) =>
  isRenumbered(work) ? [] : work.files.map((it) => `--from=${it.name}`);

export const isOwn = ({ file }: Place) => !file.startsWith("<");

export const cutRemark = (printed: Printed): Child =>
  printed.isCut && remark("This is only the start: the page keeps 4 MiB of an answer.");

/** The answer on the scene's one target. */
export async function answer(scene: Scene, ...words: string[]): Promise<Printed> {
  const printed = await scene.run(scene.target, ...words);
  if (printed.error) throw new Unanswered(printed.error.message);
  return printed;
}

/** One thing on each target: `undefined` where the unit lacks it, and `null` where it has an error. */
export type Versions<Row> = (Row | undefined | null)[];

/** Runs a dump on each target, and lines its rows up by name. */
export async function sideBySide<Row extends Place>(
  scene: Scene,
  mode: string,
  name: (row: Row) => string,
): Promise<{ things: [Row, Versions<Row>][]; remarks: Child[] }> {
  const { targets } = scene.work;
  const things = new Map<string, [Row, Versions<Row>]>();
  const remarks: Child[] = [];
  const errors = new Map<number, string>();
  for (const [column, target] of targets.entries()) {
    const printed = await scene.run(target, mode, "--format=json", ...ownFiles(scene));
    if (printed.error) errors.set(column, printed.error.message);
    remarks.push(printed.error && remark(`No answer on ${target}: ${printed.error.message}`));
    remarks.push(cutRemark(printed));
    for (const row of printed.rows<Row>().filter(isOwn)) {
      const thing = things.get(name(row)) ?? [row, targets.map(() => undefined)];
      things.set(name(row), thing);
      thing[1][column] = row;
    }
  }
  if (errors.size === targets.length) throw new Unanswered(errors.get(0));
  for (const [, versions] of things.values()) errors.forEach((_, it) => (versions[it] = null));
  return { things: [...things.values()], remarks };
}

/** A titled row of figures, one for each target. */
export function drawComparison<Row extends Place>(
  scene: Scene,
  title: Child[],
  versions: Versions<Row>,
  draw: (row: Row) => Child[],
): HTMLElement {
  const figure = (target: string, column: number) => {
    const row = versions[column];
    const parts = row ? draw(row) : [remark(row === null ? "No answer." : "Not here.")];
    return h("figure", {}, h("figcaption", {}, target), h("div", {}, ...parts));
  };
  const heading = h("h2", {}, ...title);
  pointsAt(scene, heading, versions.find(Boolean) ?? undefined);
  const figures = h("div", { className: "figures" }, ...scene.work.targets.map(figure));
  return h("section", { className: "comparison" }, heading, figures);
}

/** Marks `place` in the source while the pointer or the focus is on `element`. */
export function pointsAt(scene: Scene, element: HTMLElement, place: Place | undefined): void {
  element.onpointerenter = element.onfocus = () => scene.point(place);
  element.onpointerleave = element.onblur = () => scene.point();
}

/** A word on whether all targets give the same `shape`. `same` says what that takes in. */
export function drawVerdict<Row>(
  versions: Versions<Row>,
  same: string,
  shape: (row: Row) => unknown,
): Child {
  if (versions.length < 2 || versions.includes(null)) return undefined;
  const agree = new Set(versions.map((row) => row && JSON.stringify(shape(row)))).size === 1;
  const className = agree ? "verdict same" : "verdict differs";
  return h("span", { className }, agree ? `= same ${same}` : "≠ differs");
}
