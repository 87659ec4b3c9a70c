import type { Metadata } from "../../model";
import { cleanText } from "./clean-text";
import { MetaTags } from "./meta-tags";

/** Reads what the page says about itself. It changes nothing. */
export function readMetadata(snapshot: Document, url: string): Metadata {
	const tags = new MetaTags(snapshot);
	const fields: Metadata = {
		title: tags.first("citation_title", "og:title") ?? cleanText(snapshot.title),
		author: tags.all("citation_author").join(", ") || tags.first("author"),
		published: tags.first("article:published_time")?.match(/^\d{4}-\d\d-\d\d/)?.[0],
		description: tags.first("description", "og:description"),
		site: tags.first("og:site_name") ?? new URL(url).hostname,
		language: cleanText(snapshot.documentElement.lang),
	};
	return Object.fromEntries(Object.entries(fields).filter(([, value]) => value));
}
