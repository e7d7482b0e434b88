import { javascript } from "@codemirror/lang-javascript";
import { syntaxHighlighting } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { Prec } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { basicSetup } from "codemirror";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";

export interface Fault {
  line: number;
  message: string;
}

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
        EditorView.lineWrapping,
        Prec.highest(keymap.of([{ key: "Mod-Enter", run }])),
        EditorView.contentAttributes.of({ "aria-label": "The puzzle's code", tabindex: "0" }),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (docChanged) latest.current.onChange(state.doc.toString());
        }),
      ],
    });
    editor.current = view;
    return () => view.destroy();
  }, []);

  // A change from outside is an edit like any other, so it can be undone.
  useLayoutEffect(() => {
    const view = editor.current;
    if (view && view.state.doc.toString() !== code)
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: code } });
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
