/** Someone else's Markdown, taken apart so that it can be checked and written again in one form. */

export interface Inline {
	/** Safe GFM: absolute addresses, no references and no HTML of the author's. */
	markdown: string;
	/** What a reader sees of it. */
	text: string;
}

export type Block =
	| ({ kind: "paragraph" } & Inline)
	| ({ kind: "heading"; level: number } & Inline)
	| { kind: "code"; language: string; text: string }
	| { kind: "math"; text: string }
	| { kind: "table"; alignments: string[]; rows: Inline[][] }
	| { kind: "quote"; blocks: Block[] }
	| { kind: "footnote"; label: string; blocks: Block[] }
	| { kind: "list"; start?: number; items: Block[][] }
	| { kind: "rule" };

/** Every block in reading order, containers before what they hold. */
export function* walkBlocks(blocks: readonly Block[]): Generator<Block> {
	for (const block of blocks) {
		yield block;
		if ("blocks" in block) yield* walkBlocks(block.blocks);
		if (block.kind === "list") for (const item of block.items) yield* walkBlocks(item);
	}
}

/** A block's own text, without that of the blocks inside it. */
export function textsOf(block: Block): string[] {
	if (block.kind === "table") return block.rows.flat().map((cell) => cell.text);
	return "text" in block ? [block.text] : [];
}
