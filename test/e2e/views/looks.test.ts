import { rmSync } from "node:fs";
import { source as axeSource } from "axe-core";
import type { Page } from "puppeteer-core";
import { afterAll, describe, expect, test } from "vitest";
import { useKlartext } from "../harness";
import { germanBuild, tourViews } from "./states";

async function violationsIn(view: Page, theme: string) {
	await view.emulateMediaFeatures([{ name: "prefers-color-scheme", value: theme }]);
	const { violations } = await view.evaluate(() => axe.run({ resultTypes: ["violations"] }));
	return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}

async function cutOffAt360(view: Page) {
	await view.setViewport({ width: 360, height: 600 });
	// A real popup takes its size from its content, whatever the viewport is set to.
	await view.evaluate(() => {
		if (innerWidth <= 360) return;
		for (const box of document.querySelectorAll("body, .popup")) {
			box.style.cssText = "width: 360px; margin: 0";
		}
	});
	return view.evaluate(() =>
		[...document.querySelectorAll("body, body *")]
			.filter((element) => {
				const { left, right } = element.getBoundingClientRect();
				const clips = getComputedStyle(element).overflowX !== "visible";
				const hidesSome = clips && element.scrollWidth > element.clientWidth + 1;
				// A page's title may be of any length; its tooltip has all of it.
				const mayHide = element.matches(".outcome-title, .for-screen-readers");
				return left < 0 || right > 360.5 || (hidesSome && !mayHide);
			})
			.map((element) => element.outerHTML.slice(0, 80)),
	);
}

describe("in English", () => {
	const klartext = useKlartext();

	test("axe-core finds nothing in any view, light or dark, and nothing is cut off", async () => {
		await tourViews(klartext, async (name, view) => {
			await view.evaluate(`void (globalThis.axe || (() => { ${axeSource} })())`);
			expect.soft(await violationsIn(view, "light"), name).toEqual([]);
			expect.soft(await violationsIn(view, "dark"), name).toEqual([]);
			expect.soft(await cutOffAt360(view), name).toEqual([]);
		});
	}, 180_000);
});

describe("in German", () => {
	const folder = germanBuild();
	const klartext = useKlartext({ folder });
	afterAll(() => rmSync(folder, { recursive: true }));

	test("every view is marked as German, and nothing is cut off", async () => {
		await tourViews(klartext, async (name, view) => {
			expect.soft(await view.evaluate(() => document.documentElement.lang), name).toBe("de");
			expect.soft(await cutOffAt360(view), name).toEqual([]);
		});
	});
});
