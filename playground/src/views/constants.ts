import { h, paged, remark, shortened, span, type Child } from "../dom";
import type { Constant } from "../rucc/json";
import { drawComparison, drawVerdict, sideBySide, type View } from "./scene";

const FIELDS = ["sign", "exponent", "significand"] as const;

export const constants: View = {
  name: "constants",
  title: "Constants",
  comparesTargets: true,
  async draw(scene) {
    const { things, remarks } = await sideBySide<Constant>(
      scene,
      "--dump-constants",
      (it) => it.name,
    );
    const legend = FIELDS.map((field) => span(`field ${field}`, field));
    return h(
      "div",
      {},
      ...remarks,
      things.length === 0 && remark("Define a macro or an enumerator to see its value."),
      things.some(([it]) => it.sign) && h("p", { className: "legend" }, ...legend),
      paged(h("div"), things, 20, ([{ name }, versions]) => {
        const verdict = drawVerdict(versions, "value", (it) => [it.type, it.value, it.format]);
        return drawComparison(scene, [name, verdict], versions, drawValue);
      }),
    );
  },
};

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
