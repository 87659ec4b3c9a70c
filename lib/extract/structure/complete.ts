import type { Shape } from "../blocks/shape";
import type { Box, Kept } from "../outline/outline";
import { closeGaps } from "./gaps";
import { matchHeadings } from "./headings";
import { followImages } from "./images";
import { findPosts, type Post } from "./posts";

/** An extractor's choice of blocks. */
export interface Extraction {
	kept: Kept;
	posts: Post[];
}

export function keepUnitsWhole(kept: Kept, units: Box[]): void {
	for (const { first, end } of units) {
		if (kept.subarray(first, end).includes(1)) kept.fill(1, first, end);
	}
}

/** Adds what a word score does not see: bylines, gaps, headings and images. */
export function completeStructure(
	chosen: Kept,
	shape: Shape,
	probabilities: Float32Array,
	units: Box[],
): Extraction {
	const kept = chosen.slice();
	const posts = findPosts(kept, shape);
	closeGaps(kept, shape, probabilities, units);
	matchHeadings(kept, shape, probabilities);
	for (const { byline } of posts) for (const block of byline) kept[block] = 1;
	followImages(kept, shape);
	keepUnitsWhole(kept, units);
	return { kept, posts };
}
