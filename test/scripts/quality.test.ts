import { expect, test } from "vitest";
import { renderedText } from "../../scripts/quality/judge-page";
import {
	bagF1,
	countPassages,
	passageScore,
	rankCorrelation,
	wordsOf,
} from "../../scripts/quality/metrics";
import { foldOf } from "../../scripts/training/folds";
import { labelsOf } from "../../scripts/training/labels";

test("F1 counts each word as often as the answer has it", () => {
	expect(bagF1("Peas peas peas beans", "peas, kale")).toBeCloseTo(1 / 3);
	expect(bagF1("a b c d e", "a b c d x", 4)).toBe(0.5);
});

test("only the rendered text is scored", () => {
	const markdown = "re**heat** [it](https://a.example/x) ![alt](https://a.example/y) &amp; a\\_b";
	expect(wordsOf(renderedText(markdown))).toEqual(["reheat", "it", "a_b"]);
});

test("passages count as kept, lost and leaked", () => {
	const counts = countPassages("Sow\n peas. Imprint", {
		with: ["Sow peas", "Kale"],
		without: ["Imprint"],
	});
	expect(counts).toEqual({ kept: 1, lost: 1, leaked: 1 });
	expect(passageScore([counts])).toBe(0.5);
});

test("rank correlation follows the order alone", () => {
	expect(rankCorrelation([1, 2, 3, 4], [1, 100, 10, 1000])).toBeCloseTo(0.8);
});

test("a site's hosts share a fold", () => {
	const folds = ["garden.co.uk", "www.garden.com", "blog.garden.de"].map((domain) =>
		foldOf({ domain }),
	);
	expect(new Set(folds).size).toBe(1);
});

test("a teaser that repeats a sentence is not labelled as content", () => {
	const texts = [
		"Sow the peas early",
		"Menu",
		"Sow the peas early",
		"Kale",
		"Then water them well",
	];
	const answer = { main_content: "Menu Sow the peas early\nThen water them well" };
	const { targets } = labelsOf(
		{ set: "wcxb", answer },
		texts.map((text) => ({ text })),
	);
	expect([...targets]).toEqual([0, 1, 1, 0, 1]);
});
