import { readAuthorBox, readByline, readMicrodataAuthor } from "./byline";
import type { Declared } from "./declared";
import { givenNameFirst, joinNames, leadingNames } from "./names";
import type { Site } from "./site";
import type { Surroundings } from "./surroundings";

/** "kffadmin2" or "first.last": the account that uploaded the text. */
const ACCOUNT_NAME = /^[\p{Ll}\d._-]+$/u;

export function authorSources(
	declared: Declared,
	surroundings: Surroundings,
): Record<string, () => string | undefined> {
	const { tags, jsonLd, posts } = declared;
	const fromTags = (...names: string[]): string | undefined =>
		names.map((name) => listNames(tags.all(name))).find(Boolean);
	return {
		citation: () => listNames(tags.all("citation_author").map(givenNameFirst)),
		post: () => posts.map((post) => listNames(jsonLd.names(post.author))).find(Boolean),
		meta: () => fromTags("author", "article:author", "parsely-author", "sailthru.author"),
		dc: () => listNames(tags.all("dc.creator", "dcterms.creator").map(givenNameFirst)),
		micro: () => readMicrodataAuthor(surroundings),
		byline: () => readByline(surroundings),
		twitter: () =>
			/^(?:written by|verfasst von|geschrieben von)$/i.test(tags.first("twitter:label1") ?? "")
				? fromTags("twitter:data1")
				: undefined,
		page: () =>
			jsonLd
				.pages()
				.map((page) => listNames(jsonLd.names(page.author)))
				.find(Boolean),
		box: () => readAuthorBox(surroundings),
	};
}

export function readAuthor(
	declared: Declared,
	surroundings: Surroundings,
	site: Site,
): string | undefined {
	let weak: string | undefined;
	for (const source of Object.values(authorSources(declared, surroundings))) {
		const author = source();
		if (author && !site.isName(author) && !ACCOUNT_NAME.test(author)) return author;
		weak ??= author;
	}
	return weak;
}

function listNames(values: string[]): string | undefined {
	return joinNames(values.flatMap((value) => leadingNames(value) ?? []));
}
