import { escapeText } from "../markdown/escape-text";
import { type Candidate, REAL_PARAGRAPH_CHARACTERS } from "../model";
import { countWords } from "../text/words";

/** Invisible, and a way to slip orders to an AI. The flags of England, Scotland and Wales stay. */
const TAG_CHARACTERS =
	/(\u{1F3F4}\u{E0067}\u{E0062}[\u{E0061}-\u{E007A}]{3}\u{E007F})|[\u{E0000}-\u{E007F}]/gu;

/** A candidate from text that has lost its markup: each line becomes a paragraph. */
export function plainSelection(text: string): { candidate: Candidate; body: string } | undefined {
	const lines = text
		.replace(TAG_CHARACTERS, "$1")
		.split(/[\r\n]+/)
		.map((line) => line.trim())
		.filter(Boolean);
	if (lines.length === 0) return undefined;
	const joined = lines.join(" ");
	const measures = {
		characters: joined.length,
		words: countWords(joined),
		headings: 0,
		paragraphs: lines.filter((line) => line.length >= REAL_PARAGRAPH_CHARACTERS).length,
		tables: 0,
		codeBlocks: 0,
	};
	const body = lines.map((line) => escapeText(line)).join("\n\n");
	return { candidate: { source: "selection", measures }, body };
}
