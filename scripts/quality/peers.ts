import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { CorpusPage } from "../corpus";
import type { Evaluate } from "../corpus-browser";
import { QUALITY_WORK } from "./paths";

export interface DefuddleCopy {
	markdown: string;
	title: string;
	author: string;
	published: string;
}

const DEFUDDLE = createRequire(import.meta.url).resolve("defuddle/full");
const { version } = JSON.parse(readFileSync(join(dirname(DEFUDDLE), "../package.json"), "utf8"));

/** Defuddle's copy of the loaded page. It is kept on disk, since it changes only with its version. */
export async function defuddleCopy(page: CorpusPage, evaluate: Evaluate): Promise<DefuddleCopy> {
	const file = join(QUALITY_WORK, `defuddle-${version}`, `${page.id}.json`);
	if (existsSync(file)) return JSON.parse(readFileSync(file, "utf8")) as DefuddleCopy;
	const copy = await evaluate<DefuddleCopy>(`${readFileSync(DEFUDDLE, "utf8")}
		;(({ content, title, author, published }) => ({ markdown: content, title, author, published }))(
			new (Defuddle.default ?? Defuddle)(document, { markdown: true, url: document.URL }).parse())`);
	mkdirSync(dirname(file), { recursive: true });
	writeFileSync(file, JSON.stringify(copy));
	return copy;
}

/** Trafilatura's Markdown for each page, where the Python in `KLARTEXT_PYTHON` has it. */
export function trafilaturaCopies(pages: CorpusPage[]): string[] | undefined {
	const python = process.env.KLARTEXT_PYTHON ?? "python3";
	if (spawnSync(python, ["-c", "import trafilatura"]).status !== 0) {
		console.error(`No Trafilatura column: ${python} does not have it.`);
		return undefined;
	}
	const script = fileURLToPath(new URL("run_trafilatura.py", import.meta.url));
	const { status, stdout } = spawnSync(python, [script], {
		input: JSON.stringify(pages.map(({ file, url }) => ({ file, url }))),
		encoding: "utf8",
		maxBuffer: 1 << 30,
		stdio: ["pipe", "pipe", "inherit"],
	});
	if (status !== 0) throw new Error("Trafilatura is installed, but failed");
	return JSON.parse(stdout) as string[];
}
