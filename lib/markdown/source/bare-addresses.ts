import type { InlineContext, MarkdownConfig } from "@lezer/markdown";

const ADDRESS = /(?:https?:\/\/|www\.)(?:\[\w*\]|\\_|(?!&#)[^\s<>[\]`\\|"])*/iy;
const TRAILING_PUNCTUATION = "?!.,:;*_~'";

function parse(context: InlineContext, next: number, position: number): number {
	if ((next | 32) !== 104 && (next | 32) !== 119) return -1;
	ADDRESS.lastIndex = position - context.offset;
	const match = ADDRESS.exec(context.text)?.[0];
	if (!match) return -1;
	let spareParentheses = match.split(")").length - match.split("(").length;
	let end = match.length;
	while (end > 4) {
		const last = match.charAt(end - 1);
		const isSpare = last === ")" ? spareParentheses-- > 0 : TRAILING_PUNCTUATION.includes(last);
		if (!isSpare || match[end - 2] === "\\") break;
		end--;
	}
	return context.addElement(context.elt("BareAddress", position, position + end));
}

/** An address in running text is one piece: nothing inside it is emphasis or superscript. */
export const BareAddresses: MarkdownConfig = {
	defineNodes: ["BareAddress"],
	parseInline: [{ name: "BareAddress", parse }],
};
