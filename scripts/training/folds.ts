import { createHash } from "node:crypto";

export const FOLDS = 5;

/** The registered name, roughly: `blog.example.co.uk` and `example.com` are both `example`. */
function siteOf(domain: string): string {
	const labels = domain.toLowerCase().split(".").slice(0, -1);
	if (labels.length > 1 && /^(?:co|com|org|gov|ac|net|or|gv)$/.test(labels.at(-1) ?? ""))
		labels.pop();
	return labels.at(-1) ?? domain;
}

/** All pages of a site share a fold, in both corpora. */
export function foldOf({ domain }: { domain: string }): number {
	return createHash("sha256").update(siteOf(domain)).digest().readUInt32BE() % FOLDS;
}
