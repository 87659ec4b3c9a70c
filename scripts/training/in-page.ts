/** Bundled and run in each corpus page: the product's own steps, up to the outline. */
import type { Outline } from "../../lib/extract/outline/outline";
import { readOutline } from "../../lib/extract/outline/read-outline";
import { keptByReadability } from "../../lib/extract/readability";
import { readMetadata } from "../../lib/page/metadata/read-metadata";
import { normalise } from "../../lib/page/normalisers";
import { openSnapshot } from "../../lib/page/snapshot/open-snapshot";
import { takeSnapshot } from "../../lib/page/snapshot/take-snapshot";

export interface SavedOutline extends Outline {
	readability: number[];
}

export function outlineAsJson(): string {
	const snapshot = takeSnapshot(document);
	const page = openSnapshot(snapshot, document.implementation);
	const metadata = readMetadata(page, snapshot.url);
	normalise(page, snapshot);
	const outline = readOutline(page, snapshot.url, metadata);
	const { boxes, blocks, page: clues } = outline;
	const readability = [...keptByReadability(outline, document.implementation)];
	return JSON.stringify({ boxes, blocks, page: clues, readability } satisfies SavedOutline);
}
