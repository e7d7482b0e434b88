import { countOf } from "@statespace/puzzle-kit/words";
import type { VNode } from "preact";
import { useOnce } from "../connection/hooks.ts";
import { Failure } from "../ui/failure.tsx";
import { Notice, Working } from "../ui/notice.tsx";
import { labelText } from "../ui/text.ts";
import type { ViewProps } from "./view-props.ts";

export function DoctorView({ source, info, params }: ViewProps): VNode {
  const isOpening = JSON.stringify(params) === JSON.stringify(info.opening);
  const { value, error, retry, stop } = useOnce(source, (puzzle) => puzzle.doctor(isOpening ? undefined : params));
  if (error) return <Failure error={error} onRetry={retry} />;
  if (!value) return <Working onStop={stop}>Examining the states…</Working>;
  return (
    <div class="panel stack narrow">
      <p class="muted">
        The doctor looks for the mistakes that make a search silently wrong, such as a heuristic that overestimates or a
        move that changes the state it was given.
      </p>
      {value.findings.length === 0 && <Notice tone="good">Nothing wrong was found.</Notice>}
      {value.findings.map(({ check, severity, message }) => (
        <Notice key={check + message} tone={severity === "error" ? "bad" : "info"}>
          <strong>
            {labelText(severity)}: {check}
          </strong>
          <p>{message}</p>
        </Notice>
      ))}
      <h2>What was examined</h2>
      <ul class="examined">
        {value.examined.map(({ instance, states, complete }) => (
          <li key={instance}>
            {instance}: {complete ? "all" : "a sample of"} {countOf(states, "state")}
          </li>
        ))}
      </ul>
    </div>
  );
}
