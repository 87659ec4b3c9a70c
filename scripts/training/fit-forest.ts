import type { Features } from "../../lib/extract/blocks/columns";
import type { StoredForest } from "../../lib/extract/blocks/model";
import type { Example } from "./examples";
import { FitJob } from "./python";

/** Boosted trees with LightGBM's `parameters`. */
export function fitForest(
	examples: Example[],
	featuresOf: (example: Example) => Features,
	parameters: object,
): StoredForest {
	const job = new FitJob("trees");
	let names: string[] = [];
	for (const example of examples) {
		const { rows, targets, weights } = example;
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
	}
	return job.run({ kind: "trees", features: names, parameters });
}
