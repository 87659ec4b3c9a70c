import type { VNode } from "preact";
import "./Placeholder.css";

/** The shape of the copy's panel, until the first answer comes. */
export function Placeholder(): VNode {
	return (
		<div class="placeholder stack">
			<div />
			<div />
			<div />
			<div />
		</div>
	);
}
