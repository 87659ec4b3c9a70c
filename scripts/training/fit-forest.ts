import type { Features } from "../../lib/extract/blocks/columns";
import type { StoredForest } from "../../lib/extract/blocks/model";
import type { Example } from "./examples";
import { FitJob } from "./python";

/** Boosted trees with LightGBM's `parameters`, once for each list of folds to leave out. */
export function fitForests(
	examples: Example[],
	featuresOf: (example: Example) => Features,
	parameters: object,
	leaveOut: number[][],
): StoredForest[] {
	const job = new FitJob("trees");
	let names: string[] = [];
	for (const example of examples) {
		const { rows, targets, weights, fold } = example;
		if (rows.length === 0) continue;
		const features = featuresOf(example);
		names = Object.keys(features);
		const columns = Object.values(features);
		job.append(
			"table",
			Float32Array.from(rows.flatMap((row) => columns.map((value) => value(row)))),
		);
		job.append("targets", targets);
		job.append("weights", weights);
		job.append("folds", new Float32Array(rows.length).fill(fold));
	}
	return job.run({ kind: "trees", features: names, parameters, leaveOut });
}
