import type { Kept } from "../outline/outline";
import { featuresOf } from "./features";
import { predict } from "./forest";
import type { Model } from "./model";
import type { Shape } from "./shape";

/** For each block, the probability that it is main content. */
export function judgeBlocks(shape: Shape, readability: Kept, model: Model): Float32Array {
	const count = shape.blocks.length;
	const { first, second } = featuresOf(shape, readability, model.lexicons);
	return predict(model.second, second(predict(model.first, first, count)), count);
}
