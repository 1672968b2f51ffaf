import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertAccessible,
  choose,
  detailOf,
  eventually,
  fileOf,
  goTo,
  shows,
  showsLine,
  withDashboard,
} from "./support.js";

const DESKTOP = { width: 1280, height: 800 };
const PHONE = { width: 360, height: 740 };

function brightnessOf(page) {
  return page.evaluate(() =>
    Number(getComputedStyle(document.body).backgroundColor.match(/\d+/)[0]) > 127 ? "light" : "dark",
  );
}

for (const [colorScheme, viewport] of [
  ["light", DESKTOP],
  ["dark", DESKTOP],
  ["light", PHONE],
]) {
  test(`every view fits and has no axe finding, ${colorScheme} at ${viewport.width}px`, (t) =>
    withDashboard(
      t,
      "",
      async (page) => {
        await choose(page, fileOf("empty", ""));
        await page.getByRole("alert").waitFor();
        assert.equal(await brightnessOf(page), colorScheme);
        await assertAccessible(page, "Open");
        await page.getByRole("button", { name: "Sample with defects" }).click();
        await page.getByRole("list", { name: "Totals" }).waitFor();
        await assertAccessible(page, "Overview");
        await page.getByRole("link", { name: /^Defective/ }).click();
        await detailOf(page).locator("mark").first().waitFor();
        await assertAccessible(page, "Records");
        await page.getByRole("link", { name: "Edit in the playground" }).click();
        await page.locator(".cm-lintRange").first().waitFor();
        await assertAccessible(page, "Playground");
        for (const [view, content] of [
          ["Gate runs", "samp"],
          ["Missions", ".row .badge"],
        ]) {
          await goTo(page, view);
          await page.locator(content).first().waitFor();
          await assertAccessible(page, view);
        }
        await page.getByRole("button", { name: "Dark theme" }).click();
        await eventually(() => brightnessOf(page), colorScheme === "dark" ? "light" : "dark");
      },
      { colorScheme, viewport },
    ));
}

test("every view works by keyboard alone", (t) =>
  withDashboard(t, "", async (page) => {
    const tabTo = async (target, key = "Tab") => {
      await target.waitFor();
      for (let presses = 0; !(await target.evaluate((it) => it === document.activeElement)); presses++) {
        assert.ok(presses < 40, `${key} never reaches ${target}`);
        await page.keyboard.press(key);
      }
    };
    const activate = async (role, name, key) => {
      await tabTo(page.getByRole(role, { name }), key);
      await page.keyboard.press("Enter");
    };
    await activate("button", "Sample with defects");
    await activate("link", /^Clean/);
    await tabTo(page.getByRole("listbox"));
    for (const [key, line] of [
      ["ArrowDown", 3],
      ["End", 23],
      ["ArrowUp", 22],
      ["Home", 2],
    ]) {
      await page.keyboard.press(key);
      await showsLine(page, line);
    }
    await activate("link", "Gate runs", "Shift+Tab");
    await activate("button", "unit tests, Baseline");
    await shows(page.locator("samp").first(), /Cannot find module/);
    await activate("link", "Missions", "Shift+Tab");
    await tabTo(page.getByRole("tree"));
    await page.keyboard.press("ArrowRight");
    await shows(detailOf(page).locator(".sentence"), /checkout\/tax succeeded/);
    await activate("link", "Edit in the playground");
    await shows(page.getByRole("textbox"), /checkout\/tax/);
    await tabTo(page.getByRole("textbox"));
    await page.keyboard.type("x");
    await shows(page.getByRole("region", { name: "Result" }), /Malformed/);
    await tabTo(page.getByRole("region", { name: "Result" }));
  }));
