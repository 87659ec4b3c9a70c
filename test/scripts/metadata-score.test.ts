import { expect, test } from "vitest";
import { judgeMetadata, tallyField } from "../../scripts/metadata/score";

test("ignores case, punctuation and the time of day, and joins authors", () => {
	const found = { title: "Frost: a year", author: "Plot Nine, Plot Ten", published: "2026-03-20" };
	const answer = {
		title: "Frost – A Year",
		author: ["Plot Nine", "Plot Ten"],
		publish_date: "2026-03-20T10:00:00Z",
	};
	expect(judgeMetadata(found, answer)).toEqual({
		title: "right",
		author: "right",
		published: "right",
	});
});

test("counts wrong, missing and unasked values apart", () => {
	const judgements = [
		["A", "A"],
		["A", "A"],
		["A", "B"],
		[undefined, "B"],
		["A", ""],
		[undefined, null],
	].map(([ours, theirs]) => judgeMetadata({ author: ours }, { author: theirs }));
	expect(tallyField(judgements, "author")).toEqual({
		right: 2,
		wrong: 1,
		missing: 1,
		unasked: 1,
		absent: 1,
		accuracy: 0.5,
	});
});
