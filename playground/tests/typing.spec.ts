import { expect, test } from "@playwright/test";
import { open, retype, settle, source } from "./page";

test("a mistake is marked in place, and its fix-it mends it", async ({ page }) => {
  await open(page, "struct s { int count; } s;\n");
  await source(page).press("ControlOrMeta+End");
  await page.keyboard.type("/* é😀 */ int f(void) { return s.cuont; }");
  await expect(page.locator(".cm-lintRange-error")).toHaveText([".cuont"]);
  await settle(page);
  await page.getByRole("button", { name: "Fix: write count" }).click();
  await expect(source(page)).toContainText("/* é😀 */ int f(void) { return s.count; }");
  await expect(page.locator("#problems")).toHaveText("No errors or warnings.");
});

test("the last answer stays, faded, while the source is half typed", async ({ page }) => {
  await open(page, "struct s { int count; };");
  await retype(page, "struct s { int");
  await expect(page.getByRole("tabpanel")).toContainText("No answer");
  await expect(page.locator(".outdated")).toContainText("struct s");
});

test("a warning on one target names it", async ({ page }) => {
  await open(page, "long minute = 60 * 1000;");
  await expect(page.locator("#problems li")).toHaveText([/warning.*\(on avr\)/]);
});

test("a header that is not built in can be added", async ({ page }) => {
  await open(page, "#include <sys/types.h>\nstruct s { off_t at; };");
  await expect(page.locator("#problems")).toContainText("sys/types.h is not built in");
  await page.getByRole("button", { name: "Add sys/types.h" }).click();
  await retype(page, "typedef long long off_t;");
  await expect(page.locator(".size b")).toHaveText(["8 bytes", "8 bytes", "8 bytes"]);
});

test("a file opens as people save it, or says why not", async ({ page }) => {
  await open(page, '#include "my é.h"');
  const choose = (buffer: Buffer) =>
    page.locator("#file-chooser").setInputFiles({ name: "my é.h", mimeType: "text/plain", buffer });
  await choose(Buffer.from("/* é */", "latin1"));
  await expect(page.getByRole("alert")).toContainText("'my é.h' is not in UTF-8");
  await choose(Buffer.from("\ufeffstruct s {\r\nchar c[3];\r\n};\r\n"));
  await expect(page.locator(".size b")).toHaveText(["3 bytes", "3 bytes", "3 bytes"]);
});

for (const [flags, message] of [
  ["--no-such-flag", "--no-such-flag"],
  ["-D'A", "not closed"],
  ["other.c", "'other.c' is no flag"],
  ["-I", "-I"],
  ["-o out", "no flag about outputs"],
  ["-MD", "no flag about outputs"],
  ["--target=avr", "choose targets"],
] as const) {
  test(`the flags ${flags} are refused`, async ({ page }) => {
    await open(page, "int x;", { flags });
    await expect(page.locator("#problems")).toContainText(message);
  });
}

test("after #line nothing is changed in place, and the views stay", async ({ page }) => {
  await open(page, "struct s { int count; };\n#line 1\nint f(struct s *p) { return p.count; }");
  await expect(page.locator("#problems")).toContainText("'->'");
  await expect(page.getByRole("button", { name: "Fix" })).toHaveCount(0);
  await expect(page.locator(".cm-lintRange")).toHaveCount(0);
  await retype(page, '#include <stddef.h>\n#line 10 "gen.y"\nstruct s { char c[2]; };');
  await expect(page.locator(".size b")).toHaveText(["2 bytes", "2 bytes", "2 bytes"]);
});

test("an opened file can become the unit", async ({ page }) => {
  await open(page, "");
  const buffer = Buffer.from("struct s { char c[7]; };");
  await page
    .locator("#file-chooser")
    .setInputFiles({ name: "b.h", mimeType: "text/plain", buffer });
  await page.getByRole("button", { name: "Start from this file" }).click();
  await expect(page.locator(".size b")).toHaveText(["7 bytes", "7 bytes", "7 bytes"]);
});

const doubling = (count: number) =>
  Array.from({ length: count }, (_, it) => `#define A${it + 1} A${it} A${it}\n`).join("");

for (const [name, text, ending] of [
  ["a header that includes itself", '#include "a.c"', /-fmax-include-depth/],
  ["deep parentheses", `int x = ${"(".repeat(100_000)};`, /nest|stack/],
  ["a macro that doubles", `#define A0\n${doubling(60)}A60`, /-fmax-|took over|more memory/],
] as const) {
  test(`${name} ends, and the page goes on`, async ({ page }) => {
    await open(page, text);
    await expect(page.getByRole("tabpanel")).toContainText(ending);
    await retype(page, "struct s { char c; };");
    await expect(page.locator(".size b")).toHaveText(["1 byte", "1 byte", "1 byte"]);
  });
}

test("a run that no limit ends is restarted, and the source stays", async ({ page }) => {
  const flags = "-fmax-macro-calls=4000000000 -fmax-macro-tokens=4000000000";
  await open(page, `#define A0\n${doubling(60)}A60`, { flags });
  await expect(page.getByRole("tabpanel")).toContainText("It starts again at your next change");
  await expect(source(page)).toContainText("#define A1 A0 A0");
  await source(page).press("ControlOrMeta+End");
  await page.keyboard.press("Backspace");
  await expect(page.locator("#problems")).toHaveText("No errors or warnings.");
});
