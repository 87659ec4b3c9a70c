import { decodeEntities } from "./characters";

const SAFE_SCHEMES = ["http:", "https:", "mailto:", "tel:", "sms:", "ftp:"];

/** An absolute address that can stand in a link's brackets, or undefined where it is unsafe. */
export function toDestination(address: string, baseUrl: string): string | undefined {
	let url: URL;
	try {
		url = new URL(address, baseUrl);
	} catch {
		return undefined;
	}
	if (!SAFE_SCHEMES.includes(url.protocol)) return undefined;
	// Cloudflare writes underscores as %5F, which a fragment does not survive everywhere.
	const href = url.href.replace(/%5F/gi, "_").replace(/[\s<>`\\|"]/g, encodeURIComponent);
	const hasOddParentheses = /[()]/.test(href.replace(/\([^()]*\)/g, ""));
	return hasOddParentheses ? href.replaceAll("(", "%28").replaceAll(")", "%29") : href;
}

/** The address that a link's source spells. */
export function readAddress(source: string): string {
	return decodeEntities(source.replace(/^<(.*)>$/s, "$1").replace(/\\([!-/:-@[-`{-~])/g, "$1"));
}
