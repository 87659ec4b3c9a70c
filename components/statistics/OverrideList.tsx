import type { VNode } from "preact";
import type { OverrideFigures } from "../../lib/history/statistics";
import { message } from "../../lib/platform/i18n";
import { describeChoice, describeHost } from "../../lib/ui/describe";
import { CountList } from "./CountList";

export function OverrideList({ overrides }: { overrides: OverrideFigures[] }): VNode {
	return (
		<CountList
			rows={overrides.map(({ host, from, to, count }) => [
				<>
					{describeHost(host)}{" "}
					<span class="muted">
						· {message("overrideChange", describeChoice(from), describeChoice(to))}
					</span>
				</>,
				count,
			])}
		/>
	);
}
