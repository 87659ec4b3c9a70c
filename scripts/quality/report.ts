import MarkdownIt from "markdown-it";
import type { Column, JudgedPage } from "./judge-page";

const WORST = 40;
const SHOWN: Column[] = ["choice", "readability", "blocks", "defuddle"];
const STYLE = `body{font:14px system-ui;margin:1rem}div{display:flex;gap:1rem}
section{flex:1;min-width:0}h2{overflow-wrap:anywhere}
pre{white-space:pre-wrap;overflow-wrap:anywhere;height:28rem;overflow:auto;background:#8881;padding:.5rem}`;

const { escapeHtml } = new MarkdownIt().utils;

function pane(title: string, text: string): string {
	return `<section><h3>${escapeHtml(title)}</h3><pre>${escapeHtml(text)}</pre></section>`;
}

function entry({ page, marks, winner }: JudgedPage): string {
	if (page.set !== "wcxb") return "";
	const panes = SHOWN.flatMap((column) => {
		const copy = marks[column];
		return copy ? pane(`${column}: F1 ${copy.f1.toFixed(2)}`, copy.markdown) : [];
	});
	const outcome = winner ? `${winner.source} won with quality ${winner.quality}` : "no copy";
	return `<h2>${escapeHtml(`${page.id} (${page.type}) ${page.url}`)}</h2><p>${outcome}</p>
<div>${pane("answer", page.answer.main_content ?? "")}${panes.join("")}</div>`;
}

/** The worst WCXB pages that have an answer, with each copy beside it. */
export function worstPagesReport(pages: JudgedPage[]): string {
	const worst = pages
		.filter(({ page }) => page.set === "wcxb" && page.answer.main_content)
		.sort((a, b) => (a.marks.choice?.f1 ?? 0) - (b.marks.choice?.f1 ?? 0))
		.slice(0, WORST);
	return `<!doctype html><html lang="en"><meta charset="utf-8"><title>Klartext: worst pages</title>
<style>${STYLE}</style><h1>The ${worst.length} worst pages</h1>${worst.map(entry).join("\n")}`;
}
