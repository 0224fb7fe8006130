/** What the user has written and chosen. A link holds all of it. */
export interface Work {
  /** The first is the unit, and the others are headers that it can include. */
  readonly files: readonly [SourceFile, ...SourceFile[]];
  readonly targets: readonly string[];
  readonly flags: string;
  readonly view: string;
}

export interface SourceFile {
  readonly name: string;
  readonly text: string;
}

/** Whether rucc takes `name` for a file, and not for a flag, a pattern or a built-in header. */
export const isFileName = (name: string) =>
  /^[^-@]/.test(name) &&
  name.split("/").every((part) => /^(?!\.\.?$)[^\p{C}*?[\]<>"\\:]{1,100}$/u.test(part));

/** The name of the user's file at a path that rucc gives. */
export const nameOf = (path: string) => path.replace(/^(\.\/)+/, "");

/** After `#line`, rucc's places are no longer those of the editor. */
export const isRenumbered = ({ files }: Work) =>
  files.some((it) => /^[ \t]*#[ \t]*(line\b|\d)/m.test(it.text));
