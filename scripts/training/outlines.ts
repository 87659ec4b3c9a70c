import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { CorpusPage } from "../corpus";
import { bundle, visitPages } from "../corpus-browser";
import type { SavedOutline } from "./in-page";
import { WORK } from "./paths";

const FOLDER = join(WORK, "outlines");

function fileOf(page: CorpusPage): string {
	return join(FOLDER, `${page.id}.json`);
}

/** Reads each page in Chromium with the product's code, unless `reuse` finds it saved. */
export async function saveOutlines(pages: CorpusPage[], reuse: boolean): Promise<void> {
	const wanted = pages.filter((page) => !reuse || !existsSync(fileOf(page)));
	if (wanted.length === 0) return;
	mkdirSync(FOLDER, { recursive: true });
	const script = await bundle(fileURLToPath(new URL("in-page.ts", import.meta.url)), "training");
	await visitPages(wanted, async (page, evaluate) => {
		writeFileSync(fileOf(page), await evaluate<string>(`${script};training.outlineAsJson()`));
	});
}

export function loadOutline(page: CorpusPage): SavedOutline {
	return JSON.parse(readFileSync(fileOf(page), "utf8")) as SavedOutline;
}
