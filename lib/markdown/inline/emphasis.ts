import type { Piece } from "./escape";

export type Emphasis = "strong" | "em" | "del";

/** Where one emphasis opens and closes among a line's pieces. */
export interface EmphasisSpan {
	kind: Emphasis;
	open: number;
	close: number;
}

const DELIMITERS = { strong: "**", em: "*", del: "~~" } as const;
// Parsers disagree on whether a symbol is punctuation, so each test takes the harder reading.
const MAYBE_PUNCTUATION = /[\p{P}\p{S}\p{Cs}]/u;
const SURELY_APART = /[\s\p{P}$+<=>^`|~]/u;

/**
 * Fills in the delimiters. Where CommonMark would not read them as emphasis, as in `**Note:**text`
 * and throughout Chinese and Japanese, the HTML tag stands in. `spans` are in opening order.
 */
export function writeEmphasis(pieces: Piece[], spans: readonly EmphasisSpan[]): void {
	let outer: EmphasisSpan | undefined;
	for (const span of spans) {
		if (outer && outer.close < span.open) outer = undefined;
		const delimiter = DELIMITERS[span.kind];
		const before = edge(pieces[span.open - 1], -1);
		const first = edge(pieces[span.open + 1], 0);
		const previous = pieces[span.open - 1];
		const opensWithOuter = outer?.open === span.open - 1;
		const fusesWithPrevious =
			!opensWithOuter && previous?.isText === false && previous.value.at(-1) === delimiter[0];
		const couldCloseOuter =
			outer !== undefined &&
			!opensWithOuter &&
			span.kind !== "del" &&
			!/\s/.test(before) &&
			(!SURELY_APART.test(before) || MAYBE_PUNCTUATION.test(first));
		const renders =
			flanks(before, first) &&
			flanks(edge(pieces[span.close + 1], 0), edge(pieces[span.close - 1], -1)) &&
			!fusesWithPrevious &&
			!couldCloseOuter;
		pieces[span.open] = { value: renders ? delimiter : `<${span.kind}>`, isText: false };
		pieces[span.close] = { value: renders ? delimiter : `</${span.kind}>`, isText: false };
		if (renders && span.kind !== "del") outer ??= span;
	}
}

function flanks(outside: string, inside: string): boolean {
	return (
		outside === " " ||
		/[a-z\d]/i.test(inside) ||
		!MAYBE_PUNCTUATION.test(inside) ||
		SURELY_APART.test(outside)
	);
}

/** All of our markup starts and ends with punctuation. */
function edge(piece: Piece | undefined, index: 0 | -1): string {
	if (!piece) return " ";
	return piece.isText ? (piece.value.at(index) ?? " ") : ".";
}
