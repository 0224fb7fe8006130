import { expect, type Page } from "@playwright/test";
import { encode } from "../src/link";
import type { Work } from "../src/work";

export const TARGETS = ["x86_64-linux-gnu", "thumbv7em-none-eabihf", "avr"];

export async function open(page: Page, text: string, choices: Partial<Work> = {}): Promise<void> {
  const files = [{ name: "a.c", text }] as const;
  const work = { files, targets: TARGETS, flags: "", view: "layouts", ...choices };
  await page.goto(`/#${await encode(work)}`);
  await settle(page);
}

export async function settle(page: Page): Promise<void> {
  await expect(page.getByRole("tabpanel")).toHaveAttribute("aria-busy", "false");
}

export const source = (page: Page) => page.getByRole("textbox", { name: "Source of" });

export async function retype(page: Page, text: string): Promise<void> {
  await source(page).press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
  await settle(page);
}
