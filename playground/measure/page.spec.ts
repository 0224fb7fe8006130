// What docs/playground.md tells of the page's speed, and the README's picture.

import { test } from "@playwright/test";
import { open, settle, source } from "../tests/page";

const block = (index: number) => `#define LIMIT_${index} (${index} * 1.5)
enum state_${index} { OFF_${index}, ON_${index} };
struct device_${index} {
    uint8_t flags : 3;
    enum state_${index} state;
    long stamp;
    char name[${index + 1}];
};
static const struct device_${index} first_${index} = { 1, ON_${index}, 2 };
int start_${index}(struct device_${index} *device);
`;
const HEADER = `#include <stdint.h>\n${Array.from({ length: 30 }, (_, it) => block(it)).join("")}`;

for (const view of ["layouts", "constants", "data", "tokens", "preprocessed", "tree", "rust"]) {
  test(`a keystroke in 300 lines: ${view}`, async ({ page }) => {
    await open(page, `${HEADER}//`, { view, flags: "-Wall" });
    await source(page).press("ControlOrMeta+End");
    const times: number[] = [];
    for (let count = 0; count < 20; count++) {
      const timer = await page.evaluateHandle(timeToNextPaint);
      await page.keyboard.press("x");
      times.push(await timer.evaluate((it) => it.time));
    }
    const sorted = times.sort((one, other) => one - other).map(Math.round);
    console.log(`${view}: median ${sorted[10] ?? 0} ms, worst ${sorted[19] ?? 0} ms`);
  });
}

/** From the next key to the end of the frame that has its result. */
function timeToNextPaint(): { time: Promise<number> } {
  const time = new Promise<number>((resolve) => {
    const measure = ({ timeStamp }: Event) => {
      const observer = new MutationObserver(() => {
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)));
      });
      observer.observe(document.querySelector("#view") ?? document, { childList: true });
    };
    addEventListener("keydown", measure, { once: true, capture: true });
  });
  return { time };
}

test("the picture", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 600 });
  await page.goto("/");
  await settle(page);
  await page
    .getByRole("img", { name: /^stamp/ })
    .first()
    .hover();
  await page.screenshot({ path: "../docs/playground.png" });
});
