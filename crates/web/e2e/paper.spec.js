// Pictures, QR codes and printed pages.

import { readFile } from "node:fs/promises";
import jsQR from "jsqr";
import { expect, expectAccessible, test } from "./support/fixtures.js";
import { button, openFromMenu } from "./support/player.js";

test.use({ viewport: { width: 360, height: 640 }, reducedMotion: "reduce" });

/** Runs in the page. The pixels of a PNG, as a camera would have them. */
async function pixelsOf(base64) {
  const image = new Image();
  image.src = `data:image/png;base64,${base64}`;
  await image.decode();
  const { width, height } = image;
  const context = new OffscreenCanvas(width, height).getContext("2d");
  context.drawImage(image, 0, 0);
  return { width, height, data: context.getImageData(0, 0, width, height).data };
}

const pagesOf = (pdf) => pdf.toString("latin1").match(/\/Type \/Page\b/g).length;

test("a link is read back from its QR code, and the position is saved as a PNG", async ({
  page,
}) => {
  await page.goto("./#game=oware&opponent=human&moves=A.b.C&south=%D3%98%D0%BB%D1%96");
  await openFromMenu(page, "Share");
  await page.getByRole("switch", { name: "QR code" }).check();
  const shot = await page.getByRole("img", { name: "QR code" }).screenshot();
  const { data, width, height } = await page.evaluate(pixelsOf, shot.toString("base64"));
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(
    jsQR(data, width, height).data
  );

  await button(page, "Picture or print").click();
  await expectAccessible(page);
  const download = page.waitForEvent("download");
  await button(page, "Save as PNG").click();
  const png = await readFile(await (await download).path());
  expect(png.toString("latin1", 1, 4)).toBe("PNG");
  expect(png.readUInt32BE(16)).toBeGreaterThan(1000);
});

test("the rules print whole, and every other printout is one page", async ({ page }) => {
  const paper = page.locator("#app > .paper");
  await page.goto("./#game=bao&opponent=human");
  await openFromMenu(page, "Share");
  await button(page, "Picture or print").click();
  for (const name of ["Position", "Scoresheet", "Board"]) {
    await page.getByRole("radio", { name }).check();
    for (const format of ["A4", "Letter"]) {
      expect(pagesOf(await page.pdf({ format })), `${name} on ${format}`).toBe(1);
    }
  }

  await button(page, "Close").click();
  await button(page, "Rules").click();
  const headings = page.getByRole("dialog").locator("h3");
  await expect(headings).not.toHaveCount(0);
  const onScreen = await headings.allTextContents();
  expect(pagesOf(await page.pdf())).toBeGreaterThan(1);
  await page.emulateMedia({ media: "print" });
  await expect(paper.locator("h3")).toHaveText(onScreen);
  await expect(paper.locator("h3").last()).toBeVisible();
  await expect(page.locator("[data-board]")).toBeHidden();
  await page.emulateMedia({ media: "screen" });
  await expect(paper).toHaveCount(0);
});
