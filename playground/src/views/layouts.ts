import { h, plural, remark, span, type Child } from "../dom";
import type { Layout, LayoutRow } from "../rucc/json";
import { describe, drawByteMap } from "./byte-map";
import { comparison, type Versions } from "./comparison";
import type { Scene } from "./scene";

/** Past this, a number no longer counts every bit. */
const LARGEST = Number.MAX_SAFE_INTEGER / 8;
const MOST_ROWS = 1000;

export const layouts = comparison<Layout>({
  name: "layouts",
  title: "Layouts",
  mode: "--dump-layout",
  key: (it) => it.name,
  invitation: "Define a struct or a union to see its layout.",
  legend: () => {
    const kinds = ["member", "bit-field", "hole", "padding"].map((it) => span(`part ${it}`, it));
    return h("p", { className: "legend" }, ...kinds, span("faint", "A row is 4 bytes."));
  },
  perPage: 8,
  shape: ({ size, align, byte_order, rows }) => [
    [size, align, byte_order],
    rows.map((row) => [row.name, describe(row)]),
  ],
  same: "offsets and sizes",
  figures: linkedMaps,
});

/** The maps of one record, which share their colours and what is pointed at. */
function linkedMaps(scene: Scene, versions: Versions<Layout>): (layout: Layout) => Child[] {
  const names = new Set(versions.flatMap((it) => it?.rows.flatMap((row) => row.name ?? []) ?? []));
  const hues = new Map([...names].map((member, index) => [member, (250 + index * 137) % 360]));
  const ordersDiffer = new Set(versions.flatMap((it) => it?.byte_order ?? [])).size > 1;
  const parts: [LayoutRow, HTMLElement][] = [];
  const details = new Map<Layout, HTMLElement>();

  /** A member is marked on every target, and a gap on its own. */
  const mark = (layout?: Layout, pointed?: LayoutRow) => {
    const isIt = (row: LayoutRow) => row === pointed || (!!row.name && row.name === pointed?.name);
    for (const [row, part] of parts) part.classList.toggle("marked", isIt(row));
    for (const [{ rows }, detail] of details) detail.textContent = label(rows.find(isIt));
    scene.point(layout && pointed?.line ? { file: layout.file, line: pointed.line } : undefined);
  };

  const drawPart = (layout: Layout, row: LayoutRow, isFirst: boolean) => {
    const part = span(
      `part ${row.kind}`,
      isFirst ? (row.name ?? row.type ?? row.kind) : row.name && `…${row.name}`,
    );
    part.style.setProperty("--hue", String(hues.get(row.name ?? "") ?? 0));
    Object.assign(part, isFirst ? { role: "img", ariaLabel: label(row) } : { ariaHidden: "true" });
    if (isFirst && row.name) part.tabIndex = 0;
    part.onpointerenter = part.onfocus = () => mark(layout, row);
    part.onpointerleave = part.onblur = () => {
      if (!part.matches(":focus")) mark();
    };
    const { line } = row;
    if (line) part.onclick = () => scene.moveTo({ file: layout.file, line });
    parts.push([row, part]);
    return part;
  };

  return (layout) => {
    const { size, align, byte_order, padding, reordered_size, rows } = layout;
    if (size > LARGEST) return [remark("It is too large to draw.")];
    const detail = h("p", { className: "detail" });
    details.set(layout, detail);
    // The map has no room for their names.
    const narrow = rows.filter((row) => row.name && row.size === 0).slice(0, MOST_ROWS);
    return [
      h(
        "p",
        { className: "size" },
        h("b", {}, plural(size, "byte")),
        span("faint", ` align ${align}${ordersDiffer ? `, ${byte_order}` : ""}`),
      ),
      rows.length > MOST_ROWS
        ? remark("It has too many members to draw.")
        : drawByteMap(layout, (row, isFirst) => drawPart(layout, row, isFirst)),
      ...narrow.map((row) => h("p", { className: "faint" }, `${row.name ?? ""}: ${describe(row)}`)),
      h(
        "p",
        { className: "faint" },
        padding ? `${plural(padding, "byte")} of padding` : "No padding",
      ),
      reordered_size !== undefined && h("p", {}, `${plural(reordered_size, "byte")} if reordered`),
      detail,
    ];
  };
}

function label(row: LayoutRow | undefined): string {
  if (!row) return "";
  return `${row.name ?? row.kind}${row.type ? ` (${row.type})` : ""}:\n${describe(row)}`;
}
