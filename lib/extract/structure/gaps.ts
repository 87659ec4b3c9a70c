import { headingLevel, type Shape, summer, surroundingBox } from "../blocks/shape";
import { endsSentence, linkDensity } from "../blocks/text-features";
import { at, type Box, type Kept } from "../outline/outline";

/** Between kept text, a doubtful block stays unless the model all but rules it out. */
const LEAST_IN_GAP = 0.2;
const LEAST_FOR_STRUCTURE = 0.03;
const MOST_GAP_BLOCKS = 12;
const STRUCTURE = /^(?:pre|table|blockquote|figure|dl|details)$/;

function isInStructure({ boxes, blocks }: Shape, block: number, outer: Box): boolean {
	for (let box = at(boxes, at(blocks, block).box); box !== outer; box = at(boxes, box.parent)) {
		if (STRUCTURE.test(box.tag) || box.isWhole) return true;
	}
	return false;
}

/** The smallest box that holds both blocks. */
function boxAround({ boxes, blocks }: Shape, first: number, last: number): Box {
	let box = at(boxes, at(blocks, first).box);
	while (box.end <= last) box = at(boxes, box.parent);
	return box;
}

/** A paragraph missing from the middle of a text is worse than a stray line, so gaps are closed. */
export function closeGaps(
	kept: Kept,
	shape: Shape,
	probabilities: Float32Array,
	units: Box[],
): void {
	const { blocks, boxes, words } = shape;
	const inUnit = new Uint8Array(kept.length);
	for (const { first, end } of units) inUnit.fill(1, first + 1, end);
	const keptWords = summer(kept.length, (index) => at(kept, index) * at(words, index));
	const allWords = summer(kept.length, (index) => at(words, index));

	let before = kept.indexOf(1);
	for (let after = before + 1; before >= 0 && after < kept.length; after++) {
		if (!kept[after]) continue;
		const size = after - before - 1 - inUnit.subarray(before + 1, after).reduce((a, b) => a + b, 0);
		const outer = size > 0 && size <= MOST_GAP_BLOCKS ? boxAround(shape, before, after) : undefined;
		// Only running text has gaps. Between cards or posts, what is dropped is their furniture.
		const isRunning =
			outer &&
			keptWords(outer.first, outer.end) > 0.6 * allWords(outer.first, outer.end) &&
			[before, after].some((side) => at(boxes, surroundingBox(shape, side)) === outer);
		for (let index = before + 1; isRunning && index < after; index++) {
			const block = at(blocks, index);
			const probability = at(probabilities, index);
			if (isInStructure(shape, index, outer)) {
				if (probability >= LEAST_FOR_STRUCTURE) kept[index] = 1;
			} else if (linkDensity(block) < 0.5 && !headingLevel(shape, index)) {
				const isSentence = endsSentence(block) && at(words, index) >= 8;
				if (probability >= (isSentence ? LEAST_FOR_STRUCTURE : LEAST_IN_GAP)) kept[index] = 1;
			}
		}
		before = after;
	}
}
