import type { SyntaxNode } from "@lezer/common";
import { escapeLineStart, joinInline } from "./seams";
import {
	childrenOf,
	FootnoteSyntax,
	gfmParser,
	labelRange,
	MathSyntax,
	plainBrackets,
} from "./syntax";

interface Cut {
	from: number;
	to: number;
	insert?: string;
	/** What follows is the start of a block, and its marks are meant. */
	isWholeBlock?: boolean;
}

// Our own copies hold no reference links and no blocks of HTML.
const parser = gfmParser.configure([
	MathSyntax,
	FootnoteSyntax,
	plainBrackets(() => false),
	{ remove: ["LinkReference", "HTMLBlock"] },
]);

const WRAPPER = /^(?:Link|Emphasis|StrongEmphasis|Strikethrough|Paragraph|ATXHeading\d|ListItem)$/;
const CONTAINER_MARKS = /^(?:[ \t>]|(?:[-+*]|\d{1,9}[.)]) )*/;
/** Outside a link, GFM would take such an address up to the next space, escapes and all. */
const ADDRESS_IN_LABEL = /\\.|(`+).*?\1|\]\(\S*|(https?(?=:\/\/)|www(?=\.))(?=\S*[\\`])/gi;
const BLANK_LINE = /^[ \t>]*$/;

/** Removes images, and the links, headings and list items that held nothing else. */
export function dropImages(markdown: string): string {
	if (!markdown.includes("![")) return markdown;
	const cuts: Cut[] = [];
	parser.parse(markdown).iterate({
		enter({ node }): boolean {
			if (!holdsOnlyImages(node, markdown)) return true;
			// An item whose first line is empty would end there, so what follows moves up.
			const opensItem = node.name === "Paragraph" && node.prevSibling?.name === "ListMark";
			const next = opensItem ? node.nextSibling : null;
			cuts.push(
				next
					? { from: node.from, to: next.from, isWholeBlock: true }
					: withSpareSpace(node, markdown),
			);
			return false;
		},
	});
	return applyCuts(markdown, cuts);
}

/** Leaves each link's text. An address that is its own text stays. */
export function dropLinkAddresses(markdown: string): string {
	if (!markdown.includes("](")) return markdown;
	const cuts: Cut[] = [];
	parser.parse(markdown).iterate({
		enter(link): void {
			if (link.name !== "Link" || !link.node.getChild("URL")) return;
			const label = labelRange(link.node);
			cuts.push({ from: link.from, to: label.from }, { from: label.to, to: link.to });
			for (const found of markdown.slice(label.from, label.to).matchAll(ADDRESS_IN_LABEL)) {
				const end = label.from + found.index + found[0].length;
				if (found[2]) cuts.push({ from: end, to: end, insert: "\\" });
			}
		},
	});
	return applyCuts(
		markdown,
		cuts.sort((a, b) => a.from - b.from),
	);
}

function holdsOnlyImages(node: SyntaxNode, markdown: string): boolean {
	if (node.name === "Image") return node.getChild("URL") !== null;
	if (!WRAPPER.test(node.name)) return false;
	let position = node.from;
	let hasImage = false;
	for (const child of childrenOf(node)) {
		if (markdown.slice(position, child.from).trim()) return false;
		position = child.to;
		if (/Mark$|^URL$|^LinkTitle$|^HardBreak$/.test(child.name)) continue;
		if (!holdsOnlyImages(child, markdown)) return false;
		hasImage = true;
	}
	return hasImage && !markdown.slice(position, node.to).trim();
}

/** Takes one neighbouring space along, since emphasis must not begin or end with one. */
function withSpareSpace({ from, to }: Cut, markdown: string): Cut {
	const before = markdown[from - 1] ?? " ";
	const after = markdown[to] ?? "\n";
	if (after === " " && /[\s[*_~]/.test(before) && markdown[to + 1] !== " ") {
		const opensEmphasis = /(?:^|[\s[])[*_~]*$/.test(markdown.slice(Math.max(0, from - 5), from));
		if (opensEmphasis) return { from, to: to + 1 };
	}
	const followsWord = before === " " && /[\p{L}\p{N}:]/u.test(markdown[from - 2] ?? "");
	return followsWord && /[\n*_~\].,]/.test(after) ? { from: from - 1, to } : { from, to };
}

/** Cuts line by line, so that untouched lines, code above all, stay exactly as they are. */
function applyCuts(markdown: string, cuts: readonly Cut[]): string {
	const lines: string[] = [];
	let next = 0;
	let droppedLine = false;
	for (let start = 0; start <= markdown.length; ) {
		const pieces = [];
		let startsBlock = false;
		let end = findLineEnd(markdown, start);
		for (let cut = cuts[next]; cut && cut.from <= end; cut = cuts[++next]) {
			pieces.push(markdown.slice(start, cut.from) + (cut.insert ?? ""));
			start = cut.to;
			startsBlock = cut.isWholeBlock ?? false;
			if (start > end) end = findLineEnd(markdown, start);
		}
		const rest = markdown.slice(start, end);
		const line =
			pieces.length && !startsBlock ? mendLine([...pieces, rest]) : pieces.join("") + rest;
		start = end + 1;
		const isSpare: boolean =
			pieces.length > 0 || (droppedLine && BLANK_LINE.test(lines.at(-1) ?? ""));
		droppedLine = isSpare && BLANK_LINE.test(line);
		if (!droppedLine) lines.push(line);
	}
	if (droppedLine && !markdown.endsWith("\n") && lines.at(-1) === "") lines.pop();
	return lines.join("\n");
}

function findLineEnd(text: string, from: number): number {
	const end = text.indexOf("\n", from);
	return end < 0 ? text.length : end;
}

function mendLine([first = "", ...others]: readonly string[]): string {
	const marks = CONTAINER_MARKS.exec(first)?.[0] ?? "";
	const text = joinInline([first.slice(marks.length), ...others]);
	if (text === "\\") return marks;
	return (
		marks + (first.startsWith("#", marks.length) || text[0] === "|" ? text : escapeLineStart(text))
	);
}
