import type { SyntaxNode } from "@lezer/common";
import {
	type BlockContext,
	InlineContext,
	type Line,
	type MarkdownConfig,
	parser,
	Strikethrough,
	Table,
} from "@lezer/markdown";

// Pandoc's rule: no space inside single dollars and no digit after them, so prices are not math.
const INLINE_MATH = /\$\$(?:\\.|[^\\$`])+\$\$|\$(?!\s)(?:\\.|[^\\$`\n])+(?<!\s)\$(?!\d)/sy;
const FOOTNOTE_LABEL = /^\[\^[\p{L}\p{N}_.-]{1,100}\]:/u;
const FOOTNOTE_INDENT = 4;

/** Where the formula that opens at `position` ends, or -1. */
export function findMathEnd(context: InlineContext, position: number): number {
	INLINE_MATH.lastIndex = position - context.offset;
	return INLINE_MATH.test(context.text) ? INLINE_MATH.lastIndex + context.offset : -1;
}

function isMathFence(line: Line): boolean {
	return line.next === 36 && line.text.slice(line.pos).trimEnd() === "$$";
}

/** Reads to the closing `$$`. TeX holds no empty line, so one ends a block that was left open. */
function parseMathBlock(context: BlockContext, line: Line): boolean {
	if (!isMathFence(line)) return false;
	const from = context.lineStart + line.pos;
	const { baseIndent } = line;
	const lines = [];
	let closed = false;
	while (!closed && context.nextLine() && line.next >= 0 && line.baseIndent >= baseIndent) {
		const start = context.lineStart;
		closed = isMathFence(line);
		if (!closed) lines.push(context.elt("CodeText", start + line.pos, start + line.text.length));
	}
	if (closed) context.nextLine();
	context.addElement(context.elt("MathBlock", from, context.prevLineEnd(), lines));
	return true;
}

export const MathSyntax: MarkdownConfig = {
	defineNodes: ["Math", { name: "MathBlock", block: true }],
	parseBlock: [{ name: "MathBlock", parse: parseMathBlock }],
	parseInline: [
		{
			name: "Math",
			parse(context, next, position): number {
				const end = next === 36 ? findMathEnd(context, position) : -1;
				return end < 0 ? -1 : context.addElement(context.elt("Math", position, end));
			},
		},
	],
};

export const FootnoteSyntax: MarkdownConfig = {
	defineNodes: [
		"FootnoteLabel",
		{
			name: "Footnote",
			block: true,
			composite(_context, line): boolean {
				if (line.next < 0) return true;
				if (line.indent < line.baseIndent + FOOTNOTE_INDENT) return false;
				line.moveBaseColumn(line.baseIndent + FOOTNOTE_INDENT);
				return true;
			},
		},
	],
	parseBlock: [
		{
			name: "Footnote",
			before: "LinkReference",
			endLeaf: (_context, line): boolean => FOOTNOTE_LABEL.test(line.text.slice(line.pos)),
			parse(context, line): null | false {
				const label = line.next === 91 && FOOTNOTE_LABEL.exec(line.text.slice(line.pos))?.[0];
				if (!label) return false;
				const from = context.lineStart + line.pos;
				context.startComposite("Footnote", line.pos);
				context.addElement(context.elt("FootnoteLabel", from, from + label.length));
				line.moveBase(line.skipSpace(line.pos + label.length));
				return null;
			},
		},
	],
};

/** Lezer takes any `[text]` for a link, which would hide the real one in `[see [1]](address)`. */
export function plainBrackets(isReference: (label: string) => boolean): MarkdownConfig {
	const parse = (context: InlineContext, next: number, position: number): number => {
		if (next !== 93 || context.char(position + 1) === 40) return -1;
		const index = Math.max(
			context.findOpeningDelimiter(InlineContext.linkStart) ?? -1,
			context.findOpeningDelimiter(InlineContext.imageStart) ?? -1,
		);
		const opening = index < 0 ? null : context.getDelimiterAt(index);
		if (!opening) return -1;
		const label = /^\[([^\]]+)\]/.exec(context.slice(position + 1, position + 200))?.[1];
		if (isReference(label ?? context.slice(opening.to, position))) return -1;
		for (const element of context.takeContent(index)) context.addElement(element);
		return position + 1;
	};
	return { parseInline: [{ name: "PlainBrackets", before: "LinkEnd", parse }] };
}

/** Lezer looks for a line break from every space of a run anew, which is quadratic. */
function skipSpaces(context: InlineContext, next: number, position: number): number {
	if (next !== 32) return -1;
	let end = position + 1;
	while (context.char(end) === 32) end++;
	return end;
}

export const gfmParser = parser.configure([
	Table,
	Strikethrough,
	{ parseInline: [{ name: "Spaces", after: "HardBreak", parse: skipSpaces }] },
]);

export function childrenOf(node: SyntaxNode): SyntaxNode[] {
	const children = [];
	for (let child = node.firstChild; child; child = child.nextSibling) children.push(child);
	return children;
}

/** The range between a link's or an image's square brackets. */
export function labelRange(link: SyntaxNode): { from: number; to: number } {
	const [opening, closing] = link.getChildren("LinkMark");
	return { from: opening?.to ?? link.from, to: closing?.from ?? link.to };
}
