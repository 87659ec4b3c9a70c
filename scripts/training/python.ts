import { spawnSync } from "node:child_process";
import { appendFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { WORK } from "./paths";

const FIT = fileURLToPath(new URL("fit.py", import.meta.url));
const PYTHON = process.env.KLARTEXT_PYTHON ?? "python3";

export function requirePython(): void {
	if (spawnSync(PYTHON, ["-c", "import lightgbm, sklearn"]).status === 0) return;
	throw new Error(
		`${PYTHON} has no lightgbm or no scikit-learn. Install both, and name that Python in KLARTEXT_PYTHON.`,
	);
}

/** A folder of arrays for `fit.py`, written page by page. */
export class FitJob {
	private readonly folder: string;

	constructor(name: string) {
		this.folder = join(WORK, name);
		rmSync(this.folder, { recursive: true, force: true });
		mkdirSync(this.folder, { recursive: true });
	}

	append(name: string, values: Float32Array | Int32Array): void {
		appendFileSync(join(this.folder, name), new Uint8Array(values.buffer));
	}

	run<Result>(job: object): Result {
		writeFileSync(join(this.folder, "job.json"), JSON.stringify(job));
		const { status } = spawnSync(PYTHON, [FIT, this.folder], { stdio: "inherit" });
		if (status !== 0) throw new Error(`fit.py failed on ${this.folder}`);
		return JSON.parse(readFileSync(join(this.folder, "result.json"), "utf8")) as Result;
	}
}
