import "./editor.css";
import type { VNode } from "preact";
import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import { Workbench } from "../puzzle/workbench.tsx";
import { navigate, OWN, type PuzzleRoute, puzzleRoute } from "../shell/route.ts";
import { Button } from "../ui/button.tsx";
import { download } from "../ui/download.ts";
import { Boundary, briefMessage, Failure, FailureListener } from "../ui/failure.tsx";
import { useTitle } from "../ui/hooks.ts";
import { labelText } from "../ui/text.ts";
import type { PuzzleInfo } from "../worker/puzzle-info.ts";
import { lineOf, type Source } from "../worker/source.ts";
import { CodeBox, type Fault } from "./code-box.tsx";
import { compile } from "./compile.ts";
import { examples, lastExample, loadDraft, rememberExample, saveDraft } from "./drafts.ts";

/** The code as it was when Run was pressed, with either its source for a worker or why it didn't compile. */
interface Run {
  code: string;
  startedAt: number;
  source?: Source;
  error?: unknown;
}

function startRun(id: string, code: string): Run {
  const run = { code, startedAt: performance.now() };
  try {
    return { ...run, source: { id, script: compile(code) } };
  } catch (error) {
    return { ...run, error };
  }
}

export function EditorPage({ route }: { route: PuzzleRoute }): VNode {
  useTitle("Write your own");
  const [example, setExample] = useState(lastExample);
  const [code, setCode] = useState(() => loadDraft(example));
  // Only the Run button sets this. Nothing in the address or in storage can.
  const [running, setRunning] = useState<Run | undefined>(undefined);
  const [fault, setFault] = useState<Fault | undefined>(undefined);

  // On a narrow screen the result lies below the code, out of sight.
  const result = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const top = result.current?.getBoundingClientRect().top ?? 0;
    if (running && top > innerHeight * 0.75) scrollBy(0, top - innerHeight * 0.6);
  }, [running]);

  const markFault = useCallback((error: unknown): void => {
    const line = lineOf(error);
    if (line) setFault({ line, message: briefMessage(error) });
  }, []);
  const edit = (text: string): void => {
    saveDraft(example, text);
    setCode(text);
  };
  const run = (): void => {
    setFault(undefined);
    setRunning(startRun(example, code));
  };
  const open = (name: string): void => {
    rememberExample(name);
    setExample(name);
    setCode(loadDraft(name));
    setFault(undefined);
    setRunning(undefined);
    navigate(puzzleRoute(OWN, route.view));
  };
  const original = examples.get(example) ?? "";
  const revert = (): void => {
    if (confirm("Replace your edits with the original example?")) edit(original);
  };

  return (
    <div class="stack">
      <div class="heading">
        <h1>Write your own</h1>
        <p>
          Edit an example and run it. Your code stays in this browser, and downloads as a file that the command line
          runs.
        </p>
      </div>
      <div class="studio">
        <div class="stack">
          <div class="row">
            <Button icon="play" primary onClick={run}>
              Run
            </Button>
            <Button icon="stop" disabled={!running} onClick={() => setRunning(undefined)}>
              Stop
            </Button>
            <select aria-label="Example" value={example} onChange={(event) => open(event.currentTarget.value)}>
              {Array.from(examples, ([name, text]) => (
                <option key={name} value={name}>
                  {labelText(name)}
                  {loadDraft(name) !== text && " (edited)"}
                </option>
              ))}
            </select>
            <Button icon="download" onClick={() => download(`${example}.ts`, "text/x-typescript", code)}>
              Download
            </Button>
            {code !== original && (
              <Button icon="restart" onClick={revert}>
                Revert
              </Button>
            )}
          </div>
          <CodeBox key={example} code={code} fault={fault} onChange={edit} onRun={run} />
        </div>
        <div ref={result} class="result stack">
          {running && running.code !== code && <p class="muted">The code has changed since it was run.</p>}
          {running ? (
            <FailureListener.Provider value={markFault}>
              <Boundary key={running.startedAt}>
                {running.source ? (
                  <Workbench source={running.source} route={route} Heading={Heading} />
                ) : (
                  <Failure error={running.error} />
                )}
              </Boundary>
            </FailureListener.Provider>
          ) : (
            <p class="idle">
              Nothing is running. Press Run, or Ctrl+Enter, to play this puzzle, watch it being searched, compare
              algorithms on it and have the doctor check it.
            </p>
          )}
        </div>
      </div>
    </div>
  );
}

function Heading({ info }: { info: PuzzleInfo }): VNode {
  return (
    <div class="heading">
      <h2>{info.title}</h2>
      {info.rules && <p>{info.rules}</p>}
    </div>
  );
}
