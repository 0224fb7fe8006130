// What the page reads of rucc's JSON. The manual describes each key.

export interface Place {
  file: string;
  line: number;
}

/** Its column counts bytes from 1. */
export interface Point extends Place {
  column: number;
}

export interface Diagnostic {
  kind: string;
  message: string;
  option?: string;
  locations: { caret: Point; start?: Point; finish?: Point }[];
  fixits?: { start: Point; next: Point; string: string }[];
  children?: Diagnostic[];
}

export interface Rule {
  dependencies: string[];
}

export interface Layout extends Place {
  name: string;
  size: number;
  align: number;
  byte_order: string;
  padding: number;
  reordered_size?: number;
  rows: LayoutRow[];
}

export interface LayoutRow {
  kind: "member" | "bit-field" | "anonymous" | "hole" | "padding";
  name?: string;
  type?: string;
  line?: number;
  depth: number;
  offset: number;
  bit: number;
  size: number;
  bits: number;
}

export interface Constant extends Place {
  name: string;
  type: string;
  value: string;
  bytes?: string;
  format?: string;
  sign?: string;
  exponent?: string;
  significand?: string;
}

export interface StaticObject extends Place {
  symbol: string;
  type: string;
  size?: number;
  bytes?: string;
  relocations?: Relocation[];
  reason?: string;
}

export interface Relocation {
  offset: number;
  size: number;
  symbol: string;
  addend: number;
  minus?: string;
}

export interface Token extends Point {
  kind: string;
  spelling: string;
  type?: string;
  value?: string;
  bytes?: string;
}

export interface Condition extends Place {
  text: string;
  value: boolean;
  names: { name: string; status: string }[];
}

export type Explained =
  | ({ kind: "line" } & Place)
  | { kind: "step"; macro: string; text: string; start: number; end: number }
  | { kind: "left-alone"; macro: string; reason: string }
  | { kind: "result"; text: string }
  | ({ kind: "condition" | "skipped" } & Condition)
  | { kind: "include"; found: string | null; read: boolean }
  | { kind: "omitted"; steps?: number; visits?: number };

export interface Tree {
  declarations: number[];
  nodes: TreeNode[];
  types: { name: string }[];
  files: string[];
}

export interface TreeNode extends Record<string, unknown> {
  kind: string;
  name?: string;
  operator?: string;
  spelling?: string;
  conversion?: string;
  text?: string | number[];
  refers_to?: number;
  field?: number;
  type?: number;
  value?: { integer?: string; float?: string; decimal?: string };
  range?: [[file: number, line: number], unknown];
}
