import { remark, type Child } from "../dom";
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

/** Marks `place` in the source while the pointer or the focus is on `element`. */
export function pointsAt(scene: Scene, element: HTMLElement, place: Place | undefined): void {
  element.onpointerenter = element.onfocus = () => scene.point(place);
  element.onpointerleave = element.onblur = () => scene.point();
}
