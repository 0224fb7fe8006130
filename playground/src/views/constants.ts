import { h, shortened, span, type Child } from "../dom";
import type { Constant } from "../rucc/json";
import { comparison } from "./comparison";

const FIELDS = ["sign", "exponent", "significand"] as const;

export const constants = comparison<Constant>({
  name: "constants",
  title: "Constants",
  mode: "--dump-constants",
  key: (it) => it.name,
  invitation: "Define a macro or an enumerator to see its value.",
  legend: (rows) =>
    rows.some((it) => it.sign) &&
    h("p", { className: "legend" }, ...FIELDS.map((field) => span(`field ${field}`, field))),
  perPage: 20,
  shape: (it) => [it.type, it.value, it.format],
  same: "value",
  figures: () => drawValue,
});

function drawValue(constant: Constant): Child[] {
  const { value, type, format, bytes } = constant;
  const fields = FIELDS.map((field) => {
    const bits = constant[field];
    return (
      bits && h("span", { className: `field ${field}`, title: `${field}: ${bits.length}` }, bits)
    );
  });
  return [
    h("p", { className: "value" }, shortened(value)),
    h("p", { className: "faint" }, format ? `${type}, ${format}` : type),
    constant.sign
      ? h("p", { className: "fields" }, ...fields)
      : bytes && h("p", { className: "hex faint" }, shortened(bytes).replace(/../g, "$& ")),
  ];
}
