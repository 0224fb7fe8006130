// Sizes, values and bytes are those of gcc, arm-none-eabi-gcc and avr-gcc.

import { expect, test } from "@playwright/test";
import { open, settle } from "./page";

test("it opens on the packet's layouts, and marks a member everywhere", async ({ page }) => {
  await page.goto("/");
  await settle(page);
  await expect(page.locator(".size b")).toHaveText(["24 bytes", "12 bytes", "9 bytes"]);
  await page
    .getByRole("img", { name: /^stamp/ })
    .first()
    .focus();
  await expect(page.locator(".detail")).toHaveText([
    "stamp (long): 8 bytes at byte 8",
    "stamp (long): 4 bytes at byte 4",
    "stamp (long): 4 bytes at byte 3",
  ]);
  await expect(page.locator("figure:has(.marked)")).toHaveCount(3);
  await expect(page.locator(".cm-line.pointed")).toContainText("long stamp;");
});

test("members that overlap have a lane each, and a long one takes three rows", async ({ page }) => {
  await open(page, "union u { int a; char b[4000]; };", { targets: ["x86_64-linux-gnu"] });
  await expect(page.locator(".byte-map .offset")).toHaveText(["0", "⋮", "3996"]);
  const tops = await page
    .locator(".byte-map")
    .getByRole("img")
    .evaluateAll((parts) => parts.map((it) => it.getBoundingClientRect().top));
  expect(new Set(tops).size).toBe(2);
});

for (const [text, other, verdicts] of [
  ["struct s { char a : 3; };", "aarch64-linux-gnu", ["= same offsets and sizes"]],
  ["struct s { char a : 3; };", "s390x-linux-gnu", ["≠ differs"]],
  ['_Static_assert(sizeof(int) == 4, ""); struct s { char a; };', "avr", []],
] as const) {
  test(`the verdict beside ${other}`, async ({ page }) => {
    await open(page, text, { targets: ["x86_64-linux-gnu", other] });
    await expect(page.locator("figure")).toHaveCount(2);
    await expect(page.locator(".verdict")).toHaveText([...verdicts]);
  });
}

const TEXT = `#define TWICE(x) (2 * (x))
#define HALF -1.5f
int count = TWICE(0x123);
int *place = &count;`;

const VIEWS: [string, string, (string | RegExp)[]][] = [
  ["Constants", "figure:first-child .field", ["1", "01111111", "10000000000000000000000"]],
  ["Data", "section:first-child .bytes", ["046020000", "046020000", "04602"]],
  ["Tokens", "tr.integer td:last-child", ["02000000", "23010000"]],
  ["Preprocessed", ".lines button", ["3int count = (2 * (0x123));", "4int *place = &count;"]],
  ["Tree", ".tree > details > summary", [/^Variablecount/, /^Variableplace/]],
  ["Rust", "pre", [/pub static mut count: ::core::ffi::c_int;/]],
];

for (const width of [1360, 360]) {
  test(`each view, ${width} wide`, async ({ page }) => {
    await page.setViewportSize({ width, height: 800 });
    await open(page, TEXT);
    for (const [name, selector, texts] of VIEWS) {
      await page.getByRole("tab", { name }).click();
      await expect(page.getByRole("tabpanel").locator(selector), name).toHaveText(texts);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBe(width);
    }
  });
}

test("a line's macros go step by step", async ({ page }) => {
  await open(page, `const char *é = "é"; TWICE\n${TEXT}`, { view: "preprocessed" });
  await page.getByRole("button", { name: "int count" }).press("Enter");
  await expect(page.locator(".steps mark")).toHaveText(["(2 * (0x123))"]);
  await expect(page.getByRole("button", { name: "int count" })).toBeFocused();
});

test("targets, flags and views are chosen by keyboard", async ({ page }) => {
  await open(page, "struct s { char c; long n; };", { targets: [] });
  await page.getByRole("combobox").pressSequentially("msvc x86");
  await page.keyboard.press("Enter");
  await expect(page.locator("figure")).toContainText(["x86_64-pc-windows-msvc8 bytes"]);
  await page.keyboard.press("Tab");
  await page.keyboard.type("-Dlong=short");
  await expect(page.locator(".size b")).toHaveText(["4 bytes"]);
  await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowLeft");
  await expect(page.getByRole("tabpanel")).toContainText("pub struct s");
});

test("each sample but the mistakes is clean", async ({ page }) => {
  await page.goto("/");
  for (const name of ["numbers.h", "table.c", "ring.c", "packet.h"]) {
    await page.getByRole("navigation").getByText(name).click();
    await expect(page.locator("#files")).toHaveText(name);
    await settle(page);
    await expect(page.locator("#problems")).toHaveText("No errors or warnings.");
  }
});
