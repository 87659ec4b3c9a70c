import type { SyntaxNode } from "@lezer/common";
import { readAddress, toDestination } from "./addresses";
import type { Inline } from "./blocks";
import { decodeEntities } from "./characters";
import { escapeLineStart, joinInline } from "./seams";
import { childrenOf, labelRange } from "./syntax";

export interface LinkParts {
	address: string;
	label: Inline;
	isImage: boolean;
}

/** What differs between one author's Markdown and another's. */
export interface InlineRules {
	baseUrl: string;
	/** Changes a link, an image or an address in running text before it is written. */
	rewriteLink?(link: LinkParts): LinkParts | undefined;
	/** Writes a node that only this dialect knows. */
	readNode?(name: string, source: string, content: () => Inline): Inline | undefined;
}

export interface InlineSource extends InlineRules {
	source: string;
	/** The addresses of reference links, by `referenceKey`. */
	references: Map<string, string>;
	hasFootnotes: boolean;
}

export const NOTHING: Inline = { markdown: "", text: "" };
const PUNCTUATION = /[!-/:-@[-`{-~]/;

export function referenceKey(label: string): string {
	return label.trim().replace(/\s+/g, " ").toLowerCase();
}

/** The content of a paragraph, or on `oneLine` that of a heading or a cell. */
export function readInline(node: SyntaxNode, input: InlineSource, oneLine: boolean): Inline {
	const { markdown, text } = readRange(node, node, input, false);
	if (oneLine) {
		const lineBreak = node.name === "TableCell" ? "<br>" : " ";
		const parts = markdown.trim().split("\n");
		return { markdown: parts.map((part) => part.trim()).join(lineBreak), text: text.trim() };
	}
	const lines = markdown.split("\n").filter((line) => /[^\s\\]|\\\\/.test(line));
	const written = lines.map((line, index) => {
		const isBreak = line.endsWith("  ") && index < lines.length - 1;
		const safe = escapeLineStart(line.trim()).replace(/^(\[[^\]]*\]):/, "$1\\:");
		return isBreak ? `${safe}  ` : safe;
	});
	return { markdown: written.join("\n"), text: text.trim() };
}

/** Text that must not be read as Markdown at all. */
export function literal(text: string): Inline {
	const markdown = text
		.replace(/[\\`*[\]<~$]|(?<![a-z\d])_|_(?![a-z\d])|&(?=#?\w+;)/gi, "\\$&")
		// As a bare address, a word would swallow its own escapes.
		.replace(/(?:https?(?=:\/\/)|www(?=\.))(?=\S*\\)/gi, "$&\\");
	return { markdown, text };
}

export function writeLink({ address, label, isImage }: LinkParts, baseUrl: string): Inline {
	const destination = toDestination(address, baseUrl);
	if (isImage) {
		const alt = literal(label.text.replace(/\s+/g, " ")).markdown;
		return destination ? { markdown: `![${alt}](${destination})`, text: "" } : NOTHING;
	}
	const markdown = label.markdown.trim();
	if (!destination || !markdown) return label;
	return { markdown: `[${markdown}](${destination})`, text: label.text };
}

function readRange(
	parent: SyntaxNode,
	{ from, to }: { from: number; to: number },
	input: InlineSource,
	inLink: boolean,
): Inline {
	const pieces: Inline[] = [];
	let position = from;
	for (const child of childrenOf(parent)) {
		if (child.from < position || child.to > to) continue;
		pieces.push(readText(input.source.slice(position, child.from), input, inLink));
		pieces.push(readNode(child, input, inLink));
		position = child.to;
	}
	pieces.push(readText(input.source.slice(position, to), input, inLink));
	return {
		markdown: joinInline(pieces.map((piece) => piece.markdown)),
		text: pieces.map((piece) => piece.text).join(""),
	};
}

/** What the parser took for text is escaped wherever another parser might think otherwise. */
function readText(text: string, input: InlineSource, inLink: boolean): Inline {
	const markdown = text
		.replace(/\\(?![\p{L}\p{N}])|`|&(?=#|$)|<(?![\s=]|\d+(?:\s|$))/gu, "\\$&")
		.replace(inLink ? /[[\]]/g : /(?<=\])\(/g, "\\$&");
	if (!input.hasFootnotes) return { markdown: markdown.replace(/(?<=\[)\^/g, "\\^"), text };
	return { markdown, text: text.replace(/\[\^[^\s[\]]+\]/g, " ") };
}

function readNode(node: SyntaxNode, input: InlineSource, inLink: boolean): Inline {
	const source = input.source.slice(node.from, node.to);
	const content = (): Inline => readRange(node, node, input, inLink);
	const own = input.readNode?.(node.name, source, content);
	if (own) return own;
	switch (node.name) {
		case "Emphasis":
		case "StrongEmphasis":
		case "Strikethrough":
			return content();
		case "EmphasisMark":
		case "StrikethroughMark":
			return { markdown: source, text: "" };
		case "Escape":
			return { markdown: source, text: source.slice(1) };
		case "Entity":
			return readEntity(source);
		case "HardBreak":
			return { markdown: "  \n", text: "\n" };
		case "InlineCode":
			return readCode(node, input);
		case "Math":
			return { markdown: disarmMath(unwrapLines(node, input)), text: source };
		case "Link":
		case "Image":
			return readLink(node, input, inLink);
		case "Autolink":
		case "BareAddress":
			return readBareAddress(node, input, inLink);
		default:
			return node.name.endsWith("Mark") ? NOTHING : literal(unwrapLines(node, input));
	}
}

/** A node's source on one line, without the quote marks of the lines that it ran over. */
function unwrapLines({ from, to }: SyntaxNode, input: InlineSource): string {
	return input.source.slice(from, to).replace(/\n[ \t>]*/g, " ");
}

function readEntity(source: string): Inline {
	const text = decodeEntities(source);
	if (text === source) return { markdown: source, text: " " };
	// Reddit's editor fills empty paragraphs with a zero-width space.
	if (text === "\u200B") return NOTHING;
	if (PUNCTUATION.test(text)) return { markdown: `\\${text}`, text };
	return literal(text.replace(/\s/, " "));
}

function readCode(node: SyntaxNode, input: InlineSource): Inline {
	const markdown = unwrapLines(node, input);
	return { markdown, text: markdown.replace(/^`+|`+$/g, "") };
}

/** A renderer without math would see tags and links in a formula. TeX ignores the added space. */
export function disarmMath(tex: string): string {
	return tex.replace(/<(?=[^\s=])|\](?=[(:])|&(?=#)/g, "$& ");
}

function readLink(node: SyntaxNode, input: InlineSource, inLink: boolean): Inline {
	const { source, references } = input;
	const range = labelRange(node);
	const label = readRange(node, range, input, true);
	const url = node.getChild("URL");
	const name = node.getChild("LinkLabel");
	const key = name && name.to - name.from > 2 ? { from: name.from + 1, to: name.to - 1 } : range;
	const address = url
		? readAddress(source.slice(url.from, url.to))
		: references.get(referenceKey(source.slice(key.from, key.to)));
	const isImage = node.name === "Image";
	if (address === undefined) {
		if (source[node.to - 1] === ")") return label;
		const rest = literal(source.slice(range.to, node.to));
		return {
			markdown: joinInline([isImage ? "!\\[" : "\\[", label.markdown, rest.markdown]),
			text: `[${label.text}${rest.text}`,
		};
	}
	if (inLink && !isImage) return label;
	const link = { address, label, isImage };
	return writeLink(input.rewriteLink?.(link) ?? link, input.baseUrl);
}

function readBareAddress(node: SyntaxNode, input: InlineSource, inLink: boolean): Inline {
	const text = readAddress(input.source.slice(node.from, node.to));
	if (inLink) return literal(text);
	const scheme = /^www\./i.test(text) ? "https://" : /^[^:]*@/.test(text) ? "mailto:" : "";
	const link = { address: scheme + text, label: literal(text), isImage: false };
	const rewritten = input.rewriteLink?.({ ...link, label: NOTHING });
	if (rewritten) return writeLink(rewritten, input.baseUrl);
	// GFM runs a bare address on to the next space, and would swallow an escape that follows it.
	const endsCleanly = /^[?!.,:;*_~'")]*(?:\s|$)/.test(input.source.slice(node.to, node.to + 20));
	if (node.name === "BareAddress" && endsCleanly && !/[\s<>`\\|]|\]\(|&#/.test(text)) {
		return { markdown: text, text };
	}
	const destination = toDestination(link.address, input.baseUrl);
	if (destination === text) return { markdown: `<${text}>`, text };
	return destination ? writeLink(link, input.baseUrl) : link.label;
}
