// What a student does in Measure: picking quantities, and reading a span off a graph.
import { expect, press } from "./playground.js";

/** Sets a row of the picker to `[of, quantity]` from its menus, or to a typed formula. */
export async function pick(page, row, what) {
  const group = page.getByRole("dialog").getByRole("group", { name: row, exact: true });
  if (typeof what === "string") return group.getByLabel("Formula").fill(what);
  await group.getByLabel("Of", { exact: true }).selectOption({ label: what[0] });
  await group.getByLabel("Quantity", { exact: true }).selectOption({ label: what[1] });
}

/** With Measure open, adds a graph of some quantities, each as `pick` takes it, and gives it. */
export async function addGraph(page, title, quantities, across) {
  await press(page, "Add a graph");
  for (const [place, what] of quantities.entries()) {
    if (place > 0) await press(page, "Add a quantity");
    await pick(page, `Quantity ${place + 1}`, what);
  }
  if (across) await pick(page, "Across", across);
  await page.getByRole("dialog").getByLabel("Title", { exact: true }).fill(title);
  await press(page, "Add");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  return page.locator("korokoro-panel .graph", { hasText: title });
}

/** Drags across a graph, between two shares of its plot's width. */
export async function dragAcross(graph, from, to) {
  const plot = graph.locator("#plot");
  await plot.scrollIntoViewIfNeeded();
  await expect(graph.locator(".axes path").first()).toBeAttached();
  const across = await graph.locator(".axes path").first().boundingBox();
  const { y, height } = await plot.boundingBox();
  const { mouse } = graph.page();
  await mouse.move(across.x + from * across.width, y + height / 2);
  await mouse.down();
  await mouse.move(across.x + to * across.width, y + height / 2, { steps: 3 });
  await mouse.up();
}

/** The slope, mean, area and period of a graph's nth curve, as numbers. One that it lacks is NaN. */
export async function readSpan(graph, nth = 0) {
  const row = graph.locator("tr").nth(nth + 1);
  await expect(row).toBeVisible();
  const [slope, mean, area, period] = (await row.locator("td").allTextContents()).map((text) => {
    const plain = text.normalize("NFKC").replaceAll("−", "-").replace("×10", "e");
    return Number.parseFloat(plain);
  });
  return { slope, mean, area, period };
}
