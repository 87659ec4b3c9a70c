import type { VNode } from "preact";
import { useId } from "preact/hooks";
import "./Switch.css";

interface Props {
	label: string;
	detail?: string;
	hint?: string;
	on: boolean;
	onChange(on: boolean): void;
}

export function Switch({ label, detail, hint, on, onChange }: Props): VNode {
	const id = useId();
	return (
		<button
			type="button"
			role="switch"
			class="switch"
			title={hint}
			aria-checked={on}
			aria-labelledby={`${id}-label`}
			aria-describedby={detail && `${id}-detail`}
			onClick={() => onChange(!on)}
		>
			<span class="switch-track" />
			<span class="switch-label" id={`${id}-label`}>
				{label}
			</span>
			{detail && (
				<span class="switch-detail" id={`${id}-detail`}>
					{detail}
				</span>
			)}
		</button>
	);
}
