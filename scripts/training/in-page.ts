/** Bundled and run in each corpus page: the product's own steps, up to the outline. */
import type { Outline } from "../../lib/extract/outline/outline";
import { readOutline } from "../../lib/extract/outline/read-outline";
import { keptByReadability } from "../../lib/extract/readability";
import { readMetadata } from "../../lib/page/metadata/read-metadata";
import { normalise } from "../../lib/page/normalisers";
import { takeSnapshot } from "../../lib/page/snapshot/take-snapshot";

export interface SavedOutline extends Outline {
	readability: number[];
}

export function outlineAsJson(): string {
	const snapshot = takeSnapshot(document);
	const metadata = readMetadata(snapshot.document, snapshot.url);
	normalise(snapshot.document, snapshot);
	const outline = readOutline(snapshot.document, snapshot.url, metadata);
	const { boxes, blocks, page } = outline;
	const readability = [...keptByReadability(outline, document.implementation)];
	return JSON.stringify({ boxes, blocks, page, readability } satisfies SavedOutline);
}
