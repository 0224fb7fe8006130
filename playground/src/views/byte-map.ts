// A record as rows of four bytes. Members that overlap, as in a union, get a lane each.

import { h, plural, span } from "../dom";
import type { Layout, LayoutRow } from "../rucc/json";

const ROW_BITS = 32;

/** A member or a gap, with its place in bits. */
interface Extent {
  row: LayoutRow;
  start: number;
  end: number;
  lane: number;
}

/** Makes the element for a part of a member or gap. `isFirst` holds for its first part. */
export type DrawPart = (row: LayoutRow, isFirst: boolean) => HTMLElement;

export function drawByteMap(layout: Layout, drawPart: DrawPart): HTMLElement {
  const extents = extentsOf(layout.rows);
  const map = h("div", { className: "byte-map" });
  const firsts = firstRows(extents);
  const bands = new Map(firsts.map((first) => [first, h("div", { className: "band" })]));
  const indices = new Map(firsts.map((first, index) => [first, index]));
  for (const { row, start, end, lane } of extents) {
    const from = indices.get(rowOf(start)) ?? 0;
    for (const first of firsts.slice(from, (indices.get(rowOf(end - 1)) ?? 0) + 1)) {
      const [left, right] = [start, end].map((bit) => bit - first * ROW_BITS) as [number, number];
      const part = drawPart(row, left >= 0);
      part.classList.toggle("goes-on", right > ROW_BITS);
      part.classList.toggle("went-on", left < 0);
      const columns = [Math.max(left, 0) + 1, Math.min(right, ROW_BITS) + 1];
      part.style.gridArea = `${lane + 1} / ${columns[0] ?? 0} / auto / ${columns[1] ?? 0}`;
      bands.get(first)?.append(part);
    }
  }
  for (const [index, first] of firsts.entries()) {
    const isRun = (firsts[index + 1] ?? first) > first + 1;
    map.append(span("offset", isRun ? "⋮" : String(first * 4)), bands.get(first) ?? "");
  }
  return map;
}

/** Where a row lies, in words. */
export function describe({ offset, bit, size, bits }: LayoutRow): string {
  const length = bits > 0 ? plural(size * 8 + bits, "bit") : plural(size, "byte");
  return `${length} at ${bit > 0 ? `bit ${bit} of ` : ""}byte ${offset}`;
}

const rowOf = (bit: number) => Math.floor(bit / ROW_BITS);

function extentsOf(rows: readonly LayoutRow[]): Extent[] {
  const laneEnds: number[] = [];
  return rows.flatMap((row, index) => {
    const start = row.offset * 8 + row.bit;
    const end = start + row.size * 8 + row.bits;
    const hasMembers = (rows[index + 1]?.depth ?? 0) > row.depth;
    if (hasMembers || end === start) return [];
    const free = laneEnds.findIndex((laneEnd) => laneEnd <= start);
    const lane = free < 0 ? laneEnds.length : free;
    laneEnds[lane] = end;
    return { row, start, end, lane };
  });
}

/** The rows in which something starts or ends, and one for each run of rows between those. */
function firstRows(extents: readonly Extent[]): number[] {
  const last = extents.reduce((most, { end }) => Math.max(most, rowOf(end - 1)), 0);
  const rows = extents.flatMap(({ start, end }) => [rowOf(start), rowOf(end - 1)]);
  const withNext = new Set(rows.flatMap((row) => [row, Math.min(row + 1, last)]));
  return [...withNext].sort((one, other) => one - other);
}
