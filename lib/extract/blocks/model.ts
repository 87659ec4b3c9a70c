import type { Lexicons } from "./features";
import type { Forest } from "./forest";
import type { Lexicon } from "./lexicon";

// As `npm run train` writes it. Arrays are little-endian bytes in base64.

export interface StoredLexicon {
	weights: string;
	scale: number;
}

export interface StoredForest {
	features: string[];
	columns: string;
	jumps: string;
	values: string;
	roots: string;
}

export interface StoredModel {
	credit: string;
	lexicons: Record<keyof Lexicons, StoredLexicon>;
	forest: StoredForest;
}

export interface Model {
	lexicons: Lexicons;
	forest: Forest;
}

function bytesOf(base64: string): ArrayBuffer {
	const { fromBase64 } = Uint8Array as { fromBase64?: (text: string) => Uint8Array<ArrayBuffer> };
	if (fromBase64) return fromBase64(base64).buffer;
	return Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)).buffer;
}

export function openLexicon({ weights, scale }: StoredLexicon): Lexicon {
	return { weights: new Int8Array(bytesOf(weights)), scale };
}

export function openLexicons(stored: StoredModel["lexicons"]): Lexicons {
	const opened = Object.entries(stored).map(([name, lexicon]) => [name, openLexicon(lexicon)]);
	return Object.fromEntries(opened) as Lexicons;
}

export function openForest(stored: StoredForest): Forest {
	return {
		features: stored.features,
		columns: new Uint16Array(bytesOf(stored.columns)),
		jumps: new Uint8Array(bytesOf(stored.jumps)),
		values: new Float32Array(bytesOf(stored.values)),
		roots: new Uint32Array(bytesOf(stored.roots)),
	};
}

export function openModel(stored: StoredModel): Model {
	return {
		lexicons: openLexicons(stored.lexicons),
		forest: openForest(stored.forest),
	};
}
