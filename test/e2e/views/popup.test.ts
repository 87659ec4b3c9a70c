import { expect, test } from "vitest";
import { article, PARAGRAPHS, useKlartext } from "../harness";
import {
	answerWith,
	downloadBy,
	openPopup,
	openPopupWith,
	openThread,
	PAGE,
	press,
	RICH_ARTICLE,
	settled,
	textOf,
} from "./helpers";

const klartext = useKlartext();
const clipboard = () => klartext.readClipboard();

test("shows the copy with its figures, candidates and rules, and counts it at once", async () => {
	const { popup } = await openPopup(klartext);
	expect(await textOf(popup, ".preview pre")).toBe(await clipboard());
	expect(await textOf(popup, ".outcome-facts")).toMatch(/\d+ words\sabout \d+ tokens\s.+B\s.+s$/);
	expect(await textOf(popup, ".candidates")).toMatch(/Readability.+Blocks.+Whole page\s+\d\.\d\d/s);
	expect(await popup.$$(".rules .met")).toHaveLength(5);
	// The test's screen is too short for the whole popup, whose actions must stay in view.
	const gapBelow = (footer: Element) => innerHeight - footer.getBoundingClientRect().bottom;
	expect(await popup.$eval(".actions", gapBelow)).toBe(0);
	expect(await popup.evaluate(() => innerWidth)).toBeGreaterThanOrEqual(400);

	await press(popup, "Last 7 days");
	await expect.poll(() => textOf(popup, "table.sites")).toContain("garden.example");
	expect(await textOf(popup, "table.sources")).toMatch(/Reddit\s+0\s+0\s+0/);
	expect(await textOf(popup, ".reasons")).toContain("Cloudflare");
});

test("the rendered preview loads nothing", async () => {
	const { popup } = await openPopup(klartext);
	klartext.server.requests.length = 0;
	await press(popup, "Rendered");
	await expect.poll(() => textOf(popup, ".rendered")).toContain("Image: A bed under straw");
	expect(await popup.$$(".rendered :is([src], [href])")).toEqual([]);
	expect(klartext.server.requests).toEqual([]);
});

test("a long copy is shortened in the preview only, which says so", async () => {
	const body = `${`${PARAGRAPHS[0]}\n\n`.repeat(300)}End.`;
	const { popup } = await openPopup(klartext, PAGE, { type: "text/plain", body });
	expect(await textOf(popup, ".preview-note")).toContain("the first 30,000 of");
	expect(await clipboard()).toContain("End.");
});

test("an override is logged, can be remembered for the site, and undone", async () => {
	const { page, popup } = await openPopup(klartext);
	const { text, entry } = await klartext.copyBy(() => press(popup, "Whole page"));
	expect(text).toContain("source: fallback");
	expect(entry.override?.by).toBe("click");
	await press(popup, "Remember");
	await expect.poll(() => textOf(popup, ".site-choice")).toContain("garden.example always uses");
	await press(popup, "Last 7 days");
	await expect.poll(() => textOf(popup)).toContain("garden.example · Whole page instead of");
	await popup.close();

	expect((await klartext.copyByKey(page)).entry.winner).toBe("fallback");
	const again = await settled(await klartext.clickToolbar(page));
	await press(again, "Forget");
	await expect.poll(() => textOf(again, ".site-choice")).toContain("Always use");
	await again.close();
	expect((await klartext.copyByKey(page)).entry.override).toBeUndefined();
});

test("each output switch rewrites the clipboard and stays set, with no new log entry", async () => {
	const { page, popup } = await openPopup(klartext);
	const parts = { "Front matter": "url:", Images: "bed.png", "Link addresses": "/rain-gauge" };
	for (const [name, part] of Object.entries(parts)) {
		expect(await clipboard()).toContain(part);
		await press(popup, name);
		await expect.poll(clipboard).not.toContain(part);
	}
	expect((await textOf(popup, ".output-switches")).match(/[1-9]\d* saved/g)).toHaveLength(3);
	expect(await klartext.readLog()).toHaveLength(1);
	const bare = await clipboard();
	await popup.close();
	expect((await klartext.copyByKey(page)).text).toBe(bare);
});

test("a refused clipboard is no success: the text is offered, and a retry writes it", async () => {
	const { popup } = await openPopup(klartext);
	await answerWith(popup, "write-clipboard", { written: false });
	await press(popup, "Front matter");
	await expect.poll(() => textOf(popup, "h1")).toBe("Not on the clipboard");
	expect(await textOf(popup)).not.toContain("Copied");
	await popup.focus("textarea");
	await popup.evaluate(() => document.execCommand("copy"));
	await expect.poll(clipboard).toMatch(/^# Watering a raised bed/);

	await answerWith(popup, "write-clipboard", { written: true });
	await press(popup, "Try again");
	await expect.poll(() => textOf(popup, "h1")).toBe("Copied as Markdown");
});

test("the download is the copy, under a safe name", async () => {
	const { popup } = await openPopup(klartext, PAGE, article("Beds: sun/shade?"));
	expect(await downloadBy(klartext, () => press(popup, "Download"))).toEqual({
		name: "Beds sun shade.md",
		text: await clipboard(),
	});
});

test("the collection outlasts other copies and the worker, until it is cleared", async () => {
	const first = await openPopup(klartext, `${PAGE}/1`, article("First bed"));
	const firstText = await clipboard();
	await press(first.popup, "Collect");
	await first.popup.waitForSelector("#tab-collection");
	await klartext.copyByKey(await klartext.open(`${PAGE}/2`, article("Other bed")));
	await klartext.stopWorker();

	const { popup } = await openPopup(klartext, `${PAGE}/3`, article("Last bed"));
	const lastText = await clipboard();
	await popup.click("#collect");
	await press(popup, "Collection 2");
	await press(popup, "Copy all");
	await expect.poll(clipboard).toBe(`${firstText}\n${lastText}`);
	await press(popup, "Remove “First bed”");
	await expect.poll(() => textOf(popup, ".collection h2")).toContain("1 page");
	await press(popup, "Clear");
	await popup.waitForSelector("#tab-collection", { hidden: true });
});

test("a full collection says so", async () => {
	const { popup } = await openPopup(klartext);
	await popup.evaluate(async () => {
		const { session } = chrome.storage;
		const room = session.QUOTA_BYTES - (await session.getBytesInUse(null));
		await session.set({ ballast: "x".repeat(room - 500) });
	});
	await press(popup, "Collect");
	await expect.poll(() => textOf(popup, ".outcome")).toContain("it may be full");
});

test("it works by keyboard", async () => {
	const { popup } = await openPopup(klartext);
	const keys = async (...names: string[]) => {
		for (const name of names) await popup.keyboard.press(name);
	};
	await popup.focus(".outcome .button");
	await keys("Tab", "ArrowRight");
	await popup.waitForSelector('#tab-week[aria-selected="true"]:focus');
	await keys("Home");
	await popup.waitForSelector(".candidates");
	await keys("Tab", "Tab", "Tab", "Tab", "Enter");
	await popup.waitForSelector('[data-source="fallback"][aria-current="true"]:focus');
	await keys("Tab", "Tab", "ArrowRight");
	await popup.waitForSelector(".rendered");
	await keys("Tab", "Tab", "Space");
	await expect.poll(clipboard).toMatch(/^# Watering|^\[Home/);
});

test("without a log, the popup says so and the rest works", async () => {
	const page = await klartext.open(PAGE, RICH_ARTICLE);
	await klartext.copyByKey(page);
	const tabId = await klartext.tabId(page);
	const popup = await klartext.browser.newPage();
	await popup.evaluateOnNewDocument("delete globalThis.indexedDB");
	await popup.goto(klartext.urlOf(`popup.html?tab=${tabId}`));
	expect(await textOf(await settled(popup), "h1")).toContain("Copied at");
	await press(popup, "Last 7 days");
	await expect.poll(() => textOf(popup)).toContain("The log cannot be opened");
});

test("on Reddit, a partial thread says so, and the switch copies again without comments", async () => {
	const popup = await openThread(klartext);
	expect(await textOf(popup, ".outcome")).toContain("3 of 12 comments");
	const whole = await clipboard();
	const { text } = await klartext.copyBy(() => press(popup, "Include comments"));
	expect(text).toContain("source: reddit");
	expect(text.length).toBeLessThan(whole.length);
	await popup.waitForSelector('.outcome[data-tone="success"]');
});

test.each([false, true])("collecting and remembering with isPrivate: %s", async (isPrivate) => {
	const override = { scorerChoice: "readability", by: "click" } as const;
	const popup = await openPopupWith(klartext, { isPrivate, override });
	expect(await popup.$eval("#collect", (button) => button.disabled)).toBe(isPrivate);
	expect(await popup.$$(".site-choice")).toHaveLength(isPrivate ? 0 : 1);
});
