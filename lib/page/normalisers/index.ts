import { CopyFailure, type Warning } from "../../model";
import { normaliseLinks } from "./links";
import type { Normaliser, Page } from "./normaliser";
import type { Footnotes } from "./plain-form";

export type { Footnotes };

const NORMALISERS: readonly Normaliser[] = [normaliseLinks];

/** Turns each site's markup into the plain form, before an extractor can throw the clues away. */
export function normalise(
	document: Document,
	context: { url: string; baseUrl: string },
): { notes: Footnotes; warnings: Warning[] } {
	const page: Page = {
		...context,
		document,
		body: document.body,
		notes: new Map(),
		warnings: new Set(),
	};
	for (const normaliser of NORMALISERS) {
		try {
			normaliser(page);
		} catch (error) {
			if (error instanceof CopyFailure) throw error;
			console.error(error);
			page.warnings.add("step-failed");
		}
	}
	return { notes: page.notes, warnings: [...page.warnings] };
}
