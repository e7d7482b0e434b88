import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Question } from "../connection/connection.ts";
import { useConnection } from "../connection/hooks.ts";
import { keepInstance } from "../play/keep-instance.ts";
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
  /** The instance takes the place of the one on show, and keeps its entries. */
  isCorrection?: boolean;
  onAccept?(): void;
  /** A fault that shows before the form is sent. It is the cause of any that sending finds. */
  objection?: unknown;
  children: ComponentChildren;
}

/** Goes to another instance only once the puzzle has accepted it, so a mistake costs nothing that was typed. */
export function InstanceForm({
  close,
  action,
  choose,
  isCorrection,
  onAccept,
  objection,
  children,
  ...view
}: Props): VNode {
  const { source, route } = view;
  const connection = useConnection(source);
  const [{ isBusy, error }, setState] = useState<{ isBusy?: boolean; error?: unknown }>({});
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (isBusy) return;
    setState({ isBusy: true });
    try {
      const params = await connection.ask(choose);
      await connection.ask((puzzle) => puzzle.cover(params));
      await keepInstance(connection, view, params, isCorrection);
      navigate({ ...route, params });
      onAccept?.();
      close();
    } catch (error) {
      setState({ error });
    }
  };
  return (
    <form class="stack" onSubmit={submit}>
      {children}
      <div class="submit stack">
        {(objection ?? error) !== undefined && <Failure error={objection ?? error} />}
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
