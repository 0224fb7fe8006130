import { h, paged, shortened } from "../dom";
import type { Token } from "../rucc/json";
import { answer, cutRemark, isOwn, pointsAt, type View } from "./scene";

const TITLES = ["Place", "Kind", "Spelling", "Type", "Value", "Bytes"];

export const tokens: View = {
  name: "tokens",
  title: "Tokens",
  async draw(scene) {
    const printed = await answer(scene, "--dump-tokens", "--format=json");
    const own = printed.rows<Token>().filter(isOwn);
    const drawToken = (token: Token) => {
      const { line, column, kind, spelling, type, value, bytes } = token;
      const cells = [`${line}:${column}`, kind, spelling, type, value, bytes];
      const row = h(
        "tr",
        { className: kind },
        ...cells.map((it) => h("td", {}, it && shortened(it))),
      );
      pointsAt(scene, row, token);
      return row;
    };
    const titles = h("tr", {}, ...TITLES.map((it) => h("th", {}, it)));
    const table = paged(h("table", { className: "tokens" }, titles), own, 100, drawToken);
    return h("div", {}, cutRemark(printed), table);
  },
};
