/** A stretch of one paragraph, heading or cell: the page's text, or Markdown that we wrote. */
export interface Piece {
	value: string;
	isText: boolean;
	/** Inside a link's label, where any bracket could end the label. */
	inLabel?: boolean;
}

/** Whether a delimiter in the text could find a partner. One that cannot is left alone. */
interface Hazards {
	"*": boolean;
	_: boolean;
	"~": boolean;
	"`": boolean;
	$: boolean;
	definition: boolean;
	lastAngle: number;
}

const SPECIAL = /\*+|_+|~+|[\\`[\]<&$]|!$|(?<=^|\])[(:]|(?<=^|\[)\^/g;
const MAYBE_SPECIAL = /[*_~\\`[\]<&$]|!$|^[(:^]|:\/\/|www\./i;
const ASCII_PUNCTUATION = /[!-/:-@[-`{-~]/;
const LETTER_OR_DIGIT = /[\p{L}\p{N}\p{M}]/u;
const ENTITY = /&#?\w{1,32};/y;
const TAG_OR_AUTOLINK = /<(?:[A-Za-z/!?]|[^\s<>@]{1,64}@)/y;
const ADDRESS_START = /(?:https?|ftp)(?=:\/\/)|www(?=\.)/gi;
const BARE_ADDRESS = new RegExp(`(?:${ADDRESS_START.source})\\S*`, "gi");

const EVERY_HAZARD: Hazards = {
	"*": true,
	_: true,
	"~": true,
	"`": true,
	$: false,
	definition: true,
	lastAngle: Number.POSITIVE_INFINITY,
};

/** Joins the pieces, escaping in the text only what would change its meaning among the others. */
export function escapePieces(pieces: readonly Piece[], hasMath: boolean): string {
	let line = "";
	for (const piece of pieces) line += piece.value;
	let hazards: Hazards | undefined;
	let written = "";
	let offset = 0;
	for (const [index, piece] of pieces.entries()) {
		if (piece.isText && MAYBE_SPECIAL.test(piece.value)) {
			hazards ??= findHazards(line, pieces, hasMath);
			const escaped = escapePiece(piece, offset, line, hazards);
			written += guardBareAddresses(escaped, !piece.inLabel && touchesMarkup(pieces, index));
		} else {
			written += piece.value;
		}
		offset += piece.value.length;
	}
	return written;
}

/** Escapes text whose neighbours are unknown: it may land in a label or between delimiters. */
export function escapeAnywhere(text: string): string {
	if (!MAYBE_SPECIAL.test(text)) return text;
	const piece = { value: text, isText: true, inLabel: true };
	return guardBareAddresses(escapePiece(piece, 1, `.${text}.`, EVERY_HAZARD), false);
}

const BLOCK_START =
	/^(?:#{1,6}(?: |$)|>|[-+*](?: |$)|=+ *$|(?=[|: ]*-)[-|: ]+$|(?:\* *){3,}$|(?:_ *){3,}$|~~~|```+[^`]*$|\[(?:[ xX]|!\w+)\](?: |$))/;
const LIST_NUMBER = /^(\d{1,9})([.)](?: |$))/;

export function startsBlock(line: string): boolean {
	return BLOCK_START.test(line) || LIST_NUMBER.test(line);
}

/** Keeps a line of a paragraph from opening a list, a heading, a quote, a fence or a table. */
export function escapeLineStart(line: string): string {
	return BLOCK_START.test(line) ? `\\${line}` : line.replace(LIST_NUMBER, "$1\\$2");
}

/** Hashes at the end of a heading would be read as its closing sequence. */
export function escapeHeadingEnd(line: string): string {
	return line.endsWith("#") ? line.replace(/(^| )(#+)$/, "$1\\$2") : line;
}

function findHazards(line: string, pieces: readonly Piece[], hasMath: boolean): Hazards {
	const delimiters = new Set(pieces.map(({ value, isText }) => (isText ? "" : value[0])));
	return {
		"*": delimiters.has("*") || opensThenCloses(line, /\*[^\s*]/, /[^\s*]\*/g),
		_:
			line.includes("_") &&
			opensThenCloses(line, /(?<![\p{L}\p{N}_])_+[^\s_]/u, /[^\s_]_+(?![\p{L}\p{N}_])/gu),
		"~": delimiters.has("~") || opensThenCloses(line, /~[^\s~]/, /[^\s~]~/g),
		"`": delimiters.has("`") || opensThenCloses(line, /`[^`]/, /[^`]`/g),
		$: hasMath,
		definition: line.startsWith("[") || line.includes("\n["),
		lastAngle: line.lastIndexOf(">"),
	};
}

function opensThenCloses(line: string, opener: RegExp, closer: RegExp): boolean {
	const start = line.search(opener);
	if (start < 0) return false;
	closer.lastIndex = start + 1;
	return closer.test(line);
}

function escapePiece(piece: Piece, offset: number, line: string, hazards: Hazards): string {
	return piece.value.replace(SPECIAL, (found: string, index: number) =>
		needsEscape(found, offset + index, line, hazards, piece) ? found.replace(/./g, "\\$&") : found,
	);
}

/** GFM links a bare address up to the next space, and would swallow an escape or our markup. */
function guardBareAddresses(escaped: string, endsAtMarkup: boolean): string {
	return escaped.replace(BARE_ADDRESS, (address: string, index: number) => {
		// In a cell, a bar gets its backslash later.
		const swallows =
			/[\\|]/.test(address) || (endsAtMarkup && index + address.length === escaped.length);
		return swallows ? address.replace(ADDRESS_START, "$&\\") : address;
	});
}

/** An address ends by itself at a tag, and gives back the delimiters and stops before a space. */
function touchesMarkup(pieces: readonly Piece[], index: number): boolean {
	let next = index + 1;
	while (pieces[next]?.isText === false && /^[*~]+$/.test(pieces[next]?.value ?? "")) next++;
	const piece = pieces[next];
	if (!piece) return false;
	if (!piece.isText) return !piece.value.startsWith("<");
	return !(next === pieces.length - 1 ? /^[.,;?]*(?:\s|$)/ : /^[.,;?]*\s/).test(piece.value);
}

function needsEscape(
	found: string,
	at: number,
	line: string,
	hazards: Hazards,
	piece: Piece,
): boolean {
	const before = line[at - 1] ?? "\n";
	const after = line[at + found.length] ?? "\n";
	const character = found[0];
	switch (character) {
		case "\\":
			return after === "\n" || ASCII_PUNCTUATION.test(after);
		case "_":
		case "*":
		case "~":
			if (!hazards[character] || (/\s/.test(before) && /\s/.test(after))) return false;
			return character !== "_" || !(LETTER_OR_DIGIT.test(before) && LETTER_OR_DIGIT.test(after));
		case "`":
		case "$":
			return hazards[character];
		case "[":
		case "]":
			return piece.inLabel === true;
		case "(":
			return before === "]" && !piece.inLabel;
		case ":":
			return before === "]" && !piece.inLabel && hazards.definition;
		case "^":
			return before === "[";
		case "!":
			return after === "[";
		case "&":
			return matchesAt(ENTITY, line, at);
		default:
			return (before === "\n" || hazards.lastAngle > at) && matchesAt(TAG_OR_AUTOLINK, line, at);
	}
}

function matchesAt(sticky: RegExp, line: string, at: number): boolean {
	sticky.lastIndex = at;
	return sticky.test(line);
}
