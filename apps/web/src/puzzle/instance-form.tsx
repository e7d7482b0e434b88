import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Question } from "../connection/connection.ts";
import { useConnection } from "../connection/hooks.ts";
import { navigate, type Texts } from "../shell/route.ts";
import { Failure } from "../ui/failure.tsx";
import { Working } from "../ui/notice.tsx";
import type { ViewProps } from "./view-props.ts";

export interface ToolProps extends ViewProps {
  close(): void;
}

interface Props extends ToolProps {
  action: string;
  /** Gives the parameters of the instance to go to. */
  choose: Question<Texts>;
  children: ComponentChildren;
}

/** Goes to another instance only once the puzzle has accepted it, so a mistake costs nothing that was typed. */
export function InstanceForm({ source, route, close, action, choose, children }: Props): VNode {
  const connection = useConnection(source);
  const [{ isBusy, error }, setState] = useState<{ isBusy?: boolean; error?: unknown }>({});
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (isBusy) return;
    setState({ isBusy: true });
    try {
      const params = await connection.ask(choose);
      await connection.ask((puzzle) => puzzle.cover(params));
      navigate({ ...route, params });
      close();
    } catch (error) {
      setState({ error });
    }
  };
  return (
    <form class="stack" onSubmit={submit}>
      {children}
      <div class="submit stack">
        {error !== undefined && <Failure error={error} />}
        <div class="row">
          <button type="submit" class="primary">
            {action}
          </button>
          {isBusy && <Working onStop={() => connection.stop()}>Working…</Working>}
        </div>
      </div>
    </form>
  );
}
