import { javascript } from "@codemirror/lang-javascript";
import { syntaxHighlighting } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { Prec, Transaction } from "@codemirror/state";
import { EditorView, keymap, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { basicSetup } from "codemirror";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";

export interface Fault {
  line: number;
  message: string;
}

const SKELETON = `Write a puzzle here, or paste one in. The least that it needs is:

import { definePuzzle } from "statespace";

export default definePuzzle({
  id: "mine",
  problem: () => ({
    initial: 0,
    isGoal: (state) => state === 3,
    successors: (state) => [{ action: "add one", state: state + 1 }],
  }),
});`;

interface Props {
  code: string;
  fault?: Fault;
  onChange(code: string): void;
  onRun(): void;
}

export function CodeBox(props: Props): VNode {
  const { code, fault } = props;
  const holder = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(null);
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    const run = (): boolean => {
      latest.current.onRun();
      return true;
    };
    const view = new EditorView({
      doc: code,
      parent: holder.current ?? undefined,
      extensions: [
        basicSetup,
        javascript({ typescript: true }),
        // Classes in place of fixed colours, so that editor.css can follow the theme.
        syntaxHighlighting(classHighlighter),
        lintGutter(),
        placeholder(SKELETON),
        EditorView.lineWrapping,
        Prec.highest(keymap.of([{ key: "Mod-Enter", run }])),
        EditorView.contentAttributes.of({ "aria-label": "The puzzle's code", tabindex: "0" }),
        EditorView.updateListener.of(({ transactions, state }) => {
          // Saving what came from another tab could overwrite what that tab has typed since.
          const isTyped = transactions.some((change) => change.docChanged && !change.annotation(Transaction.remote));
          if (isTyped) latest.current.onChange(state.doc.toString());
        }),
      ],
    });
    editor.current = view;
    return () => view.destroy();
  }, []);

  // A change from outside is an edit like any other, so it can be undone.
  useLayoutEffect(() => {
    const view = editor.current;
    const shown = view?.state.doc.toString() ?? code;
    if (shown !== code) view?.dispatch({ changes: difference(shown, code), annotations: Transaction.remote.of(true) });
  }, [code]);

  useEffect(() => {
    const view = editor.current;
    if (!view) return;
    const { doc } = view.state;
    const marks = (fault ? [fault] : []).map(({ line, message }) => {
      const { from, to } = doc.line(Math.min(line, doc.lines));
      return { from, to, message, severity: "error" as const };
    });
    view.dispatch(setDiagnostics(view.state, marks), {
      effects: marks.map(({ from }) => EditorView.scrollIntoView(from, { y: "nearest", yMargin: 60 })),
    });
  }, [fault]);

  return <div ref={holder} class="code-box" />;
}

/** The one change from a text to another, kept small so that the cursor and the scroll stay where they are. */
function difference(before: string, after: string): { from: number; to: number; insert: string } {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { from: head, to: before.length - tail, insert: after.slice(head, after.length - tail) };
}
