import type { Block, Inline } from "./blocks";
import { disarmMath } from "./read-inline";

export type Bullet = "-" | "*";

/** Writes GFM in which every fence is closed and no line depends on the text around it. */
export function writeBlocks(blocks: readonly Block[], bullet: Bullet = "-"): string {
	return blocks.map((block) => writeBlock(block, bullet)).join("\n\n");
}

/** Puts `first` before the first line, and `others` before the others. */
export function prefixLines(text: string, first: string, others: string): string {
	return text
		.split("\n")
		.map((line, index) => {
			const prefix = index ? others : first;
			return line ? prefix + line : prefix.trimEnd();
		})
		.join("\n");
}

function writeBlock(block: Block, bullet: Bullet): string {
	switch (block.kind) {
		case "paragraph":
			return block.markdown;
		case "heading":
			return `${"#".repeat(block.level)} ${block.markdown}`;
		case "code":
			return writeCode(block.text, block.language);
		case "math":
			return /`|~~~/.test(block.text)
				? writeCode(block.text, "math")
				: `$$\n${disarmMath(block.text)}\n$$`;
		case "table":
			return writeTable(block.rows, block.alignments);
		case "quote":
			return prefixLines(writeBlocks(block.blocks, bullet), "> ", "> ");
		case "footnote":
			return prefixLines(writeBlocks(block.blocks, bullet), `[^${block.label}]: `, "    ");
		case "list":
			return block.items
				.map((item, index) => {
					const mark = block.start === undefined ? `${bullet} ` : `${block.start + index}. `;
					return prefixLines(writeItem(item, bullet), mark, " ".repeat(mark.length));
				})
				.join("\n");
		case "rule":
			return "---";
	}
}

function writeItem(blocks: readonly Block[], bullet: Bullet): string {
	const [first, second] = blocks;
	const isTight =
		blocks.length === 2 &&
		first?.kind === "paragraph" &&
		second?.kind === "list" &&
		(second.start ?? 1) === 1 &&
		second.items[0]?.length;
	const text = blocks.map((block) => writeBlock(block, bullet)).join(isTight ? "\n" : "\n\n");
	// Dashes would merge with the bullet before them.
	return first?.kind === "rule" ? text.replace("---", "___") : text;
}

function writeCode(code: string, language: string): string {
	const longest = (code.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
	const fence = "`".repeat(longest + 1);
	return `${fence}${language}\n${code}\n${fence}`;
}

/** The header is as wide as the widest row, since GFM drops the cells beyond it. */
function writeTable(rows: readonly Inline[][], alignments: readonly string[]): string {
	const width = rows.reduce((most, row) => Math.max(most, row.length), 1);
	const fill = (cells: readonly string[], filler: string): string[] =>
		Array.from({ length: width }, (_, index) => cells[index] ?? filler);
	const [header = [], ...body] = rows.map((row) =>
		row.map(({ markdown }) =>
			markdown.replace(/\\.|\|/g, (found) => (found === "|" ? "\\|" : found)),
		),
	);
	return [fill(header, ""), fill(alignments, "---"), ...body]
		.map((cells) => `| ${cells.join(" | ")} |`)
		.join("\n");
}
