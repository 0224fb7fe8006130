import { h, plural, remark, span, type Child } from "../dom";
import type { Relocation, StaticObject } from "../rucc/json";
import { comparison } from "./comparison";

const ROW_BYTES = 4;
const MOST_BYTES = 256;

export const data = comparison<StaticObject>({
  name: "data",
  title: "Data",
  mode: "--dump-data",
  key: (it) => it.symbol,
  invitation: "Define a variable outside a function to see its bytes.",
  perPage: 8,
  shape: (it) => [it.size, it.bytes, it.relocations],
  same: "bytes",
  figures: () => drawObject,
});

function drawObject({ type, size, bytes, relocations = [], reason }: StaticObject): Child[] {
  if (size === undefined) return [remark(`Left out: ${reason ?? ""}`)];
  if (!Number.isSafeInteger(size)) return [remark("It is too large to draw.")];
  const shown = relocations.filter((it) => it.offset < MOST_BYTES);
  const grid = h("div", { className: "bytes" });
  for (let offset = 0; offset < Math.min(size, MOST_BYTES); offset++) {
    if (offset % ROW_BYTES === 0) grid.append(span("offset", String(offset)));
    const linked = shown.find((it) => offset >= it.offset && offset < it.offset + it.size);
    const byte = bytes?.slice(offset * 2, offset * 2 + 2) ?? "00";
    grid.append(
      linked
        ? h("span", { className: "byte linked", title: address(linked) }, "??")
        : span(byte === "00" ? "byte faint" : "byte", byte),
    );
  }
  return [
    h("p", { className: "size" }, h("b", {}, plural(size, "byte"))),
    h("p", { className: "faint" }, type),
    grid,
    size > MOST_BYTES && remark(`These are the first ${MOST_BYTES}.`),
    ...shown.map((it) => h("p", { className: "faint" }, `?? at ${it.offset}: ${address(it)}`)),
  ];
}

function address({ symbol, minus, addend }: Relocation): string {
  const offset = addend === 0 ? "" : ` ${addend < 0 ? "-" : "+"} ${Math.abs(addend)}`;
  return `&${symbol}${minus ? ` - &${minus}` : ""}${offset}`;
}
