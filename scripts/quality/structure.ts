import MarkdownIt from "markdown-it";
import type { JudgedPage } from "./judge-page";
import { wordsOf } from "./metrics";

const KINDS = { heading_open: "headings", table_open: "tables", fence: "code blocks" } as const;
const parser = new MarkdownIt({ html: true });

/** Each heading, table and code block by its kind and its first words. */
function partsOf(markdown: string): Set<string> {
	const tokens = parser.parse(markdown, {});
	const parts = new Set<string>();
	tokens.forEach((token, index) => {
		if (!(token.type in KINDS)) return;
		const holder = token.content
			? token
			: tokens.slice(index, index + 60).find(({ content }) => content);
		const text = holder?.children?.map(({ content }) => content).join(" ") ?? holder?.content;
		parts.add(
			`${token.type} ${wordsOf(text ?? "")
				.slice(0, 8)
				.join(" ")}`,
		);
	});
	return parts;
}

/** Of the parts that the answer holds, those that only one of the choice and Readability has. */
export function structureLines(pages: JudgedPage[]): string {
	const lost: string[] = [];
	const gained: string[] = [];
	const shared: string[] = [];
	for (const { page, marks } of pages) {
		if (page.set !== "wcxb") continue;
		const answer = ` ${wordsOf(page.answer.main_content ?? "").join(" ")} `;
		const isWanted = (part: string): boolean =>
			answer.includes(`${part.slice(part.indexOf(" "))} `);
		const ours = partsOf(marks.choice?.markdown ?? "");
		const theirs = partsOf(marks.readability?.markdown ?? "");
		for (const part of [...new Set([...ours, ...theirs])].filter(isWanted)) {
			(ours.has(part) ? (theirs.has(part) ? shared : gained) : lost).push(part);
		}
	}
	return Object.entries(KINDS)
		.map(([type, name]) => {
			const count = (parts: string[]): number =>
				parts.filter((part) => part.startsWith(type)).length;
			return `Against Readability, ${name}: ${count(lost)} lost, ${count(gained)} gained, ${count(shared)} in both`;
		})
		.join("\n");
}
