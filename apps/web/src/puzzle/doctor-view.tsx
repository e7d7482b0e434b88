import { describeUnchecked, isAllClear, summaryOf, titleOf } from "@statespace/doctor/wording";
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
      {value.findings.length === 0 && <Notice tone={isAllClear(value) ? "good" : "info"}>{summaryOf(value)}</Notice>}
      {value.findings.map((finding) => (
        <Notice key={finding.check + finding.message} tone={finding.severity === "error" ? "bad" : "info"}>
          <strong>
            {labelText(finding.severity)}: {titleOf(finding)}
          </strong>
          <p>{finding.message}</p>
        </Notice>
      ))}
      {value.suggestions.map((text) => (
        <Notice key={text} tone="info">
          {text}
        </Notice>
      ))}
      {value.unchecked.length > 0 && (
        <>
          <h2>What was not checked</h2>
          <ul class="examined">
            {value.unchecked.map((entry) => (
              <li key={entry.message}>{describeUnchecked(entry, value)}</li>
            ))}
          </ul>
        </>
      )}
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
