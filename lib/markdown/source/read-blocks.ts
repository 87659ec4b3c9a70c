import type { SyntaxNode } from "@lezer/common";
import type { MarkdownConfig, MarkdownParser } from "@lezer/markdown";
import { readAddress } from "./addresses";
import { BareAddresses } from "./bare-addresses";
import type { Block, Inline } from "./blocks";
import { removeUnseen } from "./characters";
import {
	type InlineRules,
	type InlineSource,
	literal,
	NOTHING,
	readInline,
	referenceKey,
} from "./read-inline";
import { childrenOf, gfmParser, plainBrackets } from "./syntax";

export interface Dialect extends InlineRules {
	parser: MarkdownParser;
	/** Hides characters from the parser. It must keep the length, since the text is read unmasked. */
	mask?(source: string): string;
}

/** Where the dialects start. With no blocks of HTML, every tag is seen and dealt with alone. */
export const foreignParser = gfmParser.configure([BareAddresses, { remove: ["HTMLBlock"] }]);

/** Deeper quotes and lists are kept as plain text. */
const MAX_DEPTH = 40;
/** The parser is quadratic in the lists that one line opens. */
const ENDLESS_LIST = /^(?:[ \t>]*(?:[-+*]|\d+[.)])[ \t]){200}/m;
/**
 * The parser's worst case in one paragraph is its length times its marks. This much takes about a
 * second, and allows a single paragraph of a thousand links.
 */
const MAX_WORK = 300_000_000;

/** Never fails: text that is too tangled to parse comes back whole, as plain paragraphs. */
export function readBlocks(markdown: string, dialect: Dialect): Block[] {
	const source = removeUnseen(markdown);
	if (ENDLESS_LIST.test(source)) return plainParagraphs(source);
	const labels = [...source.matchAll(/\[([^[\]^\n][^[\]\n]*)\]:/g)];
	const keys = new Set(labels.map(([, label = ""]) => referenceKey(label)));
	const isReference = (label: string): boolean =>
		label.length < 1000 && keys.has(referenceKey(label));
	try {
		const tree = dialect.parser
			.configure([plainBrackets(isReference), workLimit()])
			.parse(dialect.mask?.(source) ?? source);
		const input = {
			...dialect,
			source,
			references: new Map<string, string>(),
			hasFootnotes: false,
		};
		tree.iterate({
			enter({ name, node }): boolean {
				if (name === "Footnote") input.hasFootnotes = true;
				if (name === "LinkReference") addReference(node, input);
				return name !== "Paragraph";
			},
		});
		return readChildren(tree.topNode, input, 0);
	} catch (error) {
		// Firefox calls a full stack an InternalError.
		if (!(error instanceof Error && /^(?:Range|Internal)Error$/.test(error.name))) throw error;
		return plainParagraphs(source);
	}
}

function workLimit(): MarkdownConfig {
	let work = 0;
	return {
		parseInline: [
			{
				name: "WorkLimit",
				before: "Escape",
				parse({ text }, next): number {
					if ("[]*_~`<$^>".includes(String.fromCharCode(next))) work += text.length;
					if (work > MAX_WORK) throw new RangeError("The Markdown is too tangled to parse");
					return -1;
				},
			},
		],
	};
}

function plainParagraphs(source: string): Block[] {
	return source.split(/\n{2,}/).flatMap((paragraph): Block[] => {
		const text = paragraph.replace(/\s+/g, " ").trim();
		const markdown = text.replace(/[!-/:-@[-`{-~]/g, "\\$&");
		return text ? [{ kind: "paragraph", markdown, text }] : [];
	});
}

function addReference(node: SyntaxNode, { source, references }: InlineSource): void {
	const label = node.getChild("LinkLabel");
	const url = node.getChild("URL");
	if (!label || !url) return;
	const key = referenceKey(source.slice(label.from + 1, label.to - 1));
	if (!references.has(key)) references.set(key, readAddress(source.slice(url.from, url.to)));
}

function readChildren(parent: SyntaxNode, input: InlineSource, depth: number): Block[] {
	if (depth > MAX_DEPTH) return plainParagraphs(input.source.slice(parent.from, parent.to));
	return childrenOf(parent).flatMap((node) => readBlock(node, input, depth + 1));
}

function readBlock(node: SyntaxNode, input: InlineSource, depth: number): Block[] {
	const sourceOf = (part: SyntaxNode | null): string =>
		part ? input.source.slice(part.from, part.to) : "";
	const level = /Heading(\d)$/.exec(node.name)?.[1];
	if (level || node.name === "Paragraph") {
		const inline = readInline(node, input, level !== undefined);
		if (!inline.markdown) return [];
		return [
			level
				? { kind: "heading", level: Number(level), ...inline }
				: { kind: "paragraph", ...inline },
		];
	}
	switch (node.name) {
		case "FencedCode":
		case "CodeBlock": {
			const language = /^[\w+#.-]{0,30}/.exec(sourceOf(node.getChild("CodeInfo")))?.[0] ?? "";
			return [
				{ kind: "code", language, text: node.getChildren("CodeText").map(sourceOf).join("") },
			];
		}
		case "MathBlock":
			return [{ kind: "math", text: node.getChildren("CodeText").map(sourceOf).join("\n") }];
		case "Blockquote": {
			const blocks = readChildren(node, input, depth);
			return blocks.length ? [{ kind: "quote", blocks }] : [];
		}
		case "Footnote": {
			const label = sourceOf(node.getChild("FootnoteLabel")).slice(2, -2);
			return [{ kind: "footnote", label, blocks: readChildren(node, input, depth) }];
		}
		case "BulletList":
		case "OrderedList": {
			const items = node.getChildren("ListItem");
			const start = Number.parseInt(sourceOf(items[0]?.getChild("ListMark") ?? null), 10);
			return [
				{
					kind: "list",
					start: Number.isNaN(start) ? undefined : start,
					items: items.map((item) => readChildren(item, input, depth)),
				},
			];
		}
		case "Table":
			return [readTable(node, sourceOf(node.getChild("TableDelimiter")), input)];
		case "HorizontalRule":
			return [{ kind: "rule" }];
		case "LinkReference": {
			// `[Edit]: thanks` has the form of a definition, and its author meant it to be read.
			const isAddress = /[/#]|\w[.:]\w/.test(sourceOf(node.getChild("URL")));
			const text = sourceOf(node).replace(/\n[ \t>]*/g, " ");
			return isAddress ? [] : [{ kind: "paragraph", ...literal(text) }];
		}
		default:
			return [];
	}
}

function readTable(table: SyntaxNode, delimiterRow: string, input: InlineSource): Block {
	const rows = childrenOf(table).filter(
		({ name }) => name === "TableHeader" || name === "TableRow",
	);
	return {
		kind: "table",
		alignments: (delimiterRow.match(/:?-+:?/g) ?? []).map((cell) => cell.replace(/-+/, "---")),
		rows: rows.map((row) => readRow(row, input)),
	};
}

/** An empty cell has no node: it shows as two pipes in a row. */
function readRow(row: SyntaxNode, input: InlineSource): Inline[] {
	const cells: Inline[] = [];
	let afterPipe = false;
	for (const node of childrenOf(row)) {
		if (node.name === "TableCell") cells.push(readInline(node, input, true));
		else if (afterPipe) cells.push(NOTHING);
		afterPipe = node.name !== "TableCell";
	}
	return cells;
}
