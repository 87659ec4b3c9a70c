import { expect, test } from "vitest";
import { article, PARAGRAPHS, useKlartext } from "./harness";

const klartext = useKlartext();
const ADDRESS = "https://garden.example/notes";

test("a click copies another candidate, and the log records the override", async () => {
	const page = await klartext.open(ADDRESS, article());
	const { entry: first } = await klartext.copyByKey(page);
	const tabId = await klartext.tabId(page);
	const { text, entry } = await klartext.copyBy(() =>
		klartext.send({ type: "copy", tabId, source: "fallback" }),
	);
	expect(text).toContain("source: fallback\n");
	expect(entry.winner).toBe("fallback");
	expect(entry.override).toEqual({ scorerChoice: first.winner, by: "click" });
});

test("a site's choice applies on that host alone, and a click beats it", async () => {
	await klartext.setSettings({ siteChoices: { "garden.example": "fallback" } });
	const elsewhere = await klartext.copyByKey(
		await klartext.open("https://constructor/", article()),
	);
	const scorerChoice = elsewhere.entry.winner;
	expect(scorerChoice).toMatch(/^(readability|blocks)$/);

	const page = await klartext.open(ADDRESS, article());
	const { entry } = await klartext.copyByKey(page);
	expect(entry).toMatchObject({
		winner: "fallback",
		override: { scorerChoice, by: "site-choice" },
	});

	const tabId = await klartext.tabId(page);
	const { capture } = await klartext.send({ type: "copy", tabId, source: scorerChoice });
	expect(capture.winner).toBe(scorerChoice);
	expect(capture.override).toBeUndefined();
});

test("a choice that has nothing to give makes way, with a warning", async () => {
	await klartext.setSettings({ siteChoices: { "garden.example": "cloudflare" } });
	const { text, entry } = await klartext.copyByKey(await klartext.open(ADDRESS, article()));
	expect(text).toContain(PARAGRAPHS[0]);
	expect(entry.warnings).toEqual(["choice-unavailable"]);
	expect(entry.override).toBeUndefined();
});
