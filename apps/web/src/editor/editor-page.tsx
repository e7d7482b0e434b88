import "./editor.css";
import type { VNode } from "preact";
import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import { navigate, OWN, type PuzzleRoute, puzzleRoute } from "../shell/route.ts";
import { Button } from "../ui/button.tsx";
import { download } from "../ui/download.ts";
import { Boundary, briefMessage, Failure, FailureListener, OpenFile } from "../ui/failure.tsx";
import { useTitle } from "../ui/hooks.ts";
import { draftFile, placeOf, type Source } from "../worker/source.ts";
import { CodeBox, type Fault } from "./code-box.tsx";
import { compile } from "./compile.ts";
import { idIn, isAtHome, useDraft } from "./drafts.ts";
import { ALGORITHMS, examples } from "./examples.ts";
import { FilePicker } from "./file-picker.tsx";
import { RunResult } from "./run-result.tsx";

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
    return { ...run, source: { id, script: compile(code, draftFile(id)), edition: digestOf(code) } };
  } catch (error) {
    return { ...run, error };
  }
}

/** Enough to tell one edit from another. */
function digestOf(code: string): string {
  return String([...code].reduce((digest, letter) => (Math.imul(digest, 31) + letter.charCodeAt(0)) | 0, 0));
}

export function EditorPage({ route }: { route: PuzzleRoute }): VNode {
  useTitle("Write your own");
  const draft = useDraft();
  const { name, code } = draft;
  const file = draftFile(name);
  const [trialPuzzle, setTrialPuzzle] = useState("");
  // Only the Run button sets this. Nothing in the address or in storage can.
  const [running, setRunning] = useState<Run | undefined>(undefined);
  const [fault, setFault] = useState<Fault | undefined>(undefined);

  // On a narrow screen the result lies below the code, out of sight.
  const result = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const top = result.current?.getBoundingClientRect().top ?? 0;
    if (running && top > innerHeight * 0.75) scrollBy(0, top - innerHeight * 0.6);
  }, [running]);

  const markFault = useCallback(
    (error: unknown): void => {
      const place = placeOf(error);
      if (place?.file === file) setFault({ line: place.line, message: briefMessage(error) });
    },
    [file],
  );
  const run = (): void => {
    setFault(undefined);
    setRunning(startRun(draft.fileUnderId(), code));
  };
  const leave = (): void => {
    setFault(undefined);
    setRunning(undefined);
    navigate(puzzleRoute(OWN, route.view));
  };
  const isExample = examples.has(name);
  const discard = (): void => {
    if (!confirm(isExample ? "Replace your edits with the original example?" : `Delete ${name} from this browser?`))
      return;
    draft.discard();
    if (!isExample) leave();
  };
  const id = idIn(code);
  const hasRun = running?.code === code;

  return (
    <div class="stack">
      <div class="heading">
        <h1>Write your own</h1>
        <p>
          Edit an example, or start from a blank file, and run it. Your code stays in this browser, and downloads as a
          file that the command line runs.
        </p>
      </div>
      <div class="studio">
        <div class="stack">
          <div class="row">
            <Button icon="play" primary once onClick={run}>
              Run
            </Button>
            <Button icon="stop" disabled={!running} onClick={() => setRunning(undefined)}>
              Stop
            </Button>
            <FilePicker draft={draft} onOpen={leave} />
            <Button
              icon="download"
              onClick={() => download(draftFile(name.replace(ALGORITHMS, "")), "text/x-typescript", code)}
            >
              Download
            </Button>
            {draft.names.includes(name) && (
              <Button icon={isExample ? "restart" : "close"} onClick={discard}>
                {isExample ? "Revert" : "Delete"}
              </Button>
            )}
          </div>
          <CodeBox key={draft.opening} code={code} fault={fault} onChange={draft.edit} onRun={run} />
        </div>
        <div ref={result} class="result stack">
          {running && !hasRun && <p class="muted">The code has changed since it was run.</p>}
          {hasRun && id !== undefined && !isAtHome(name, code) && (
            <p class="muted">
              This is kept as {name}, since there is already a file named {id}.
            </p>
          )}
          {running ? (
            <FailureListener.Provider value={markFault}>
              <OpenFile.Provider value={file}>
                <Boundary key={running.startedAt}>
                  {running.source ? (
                    <RunResult
                      source={running.source}
                      route={route}
                      trial={{ puzzle: trialPuzzle, choose: setTrialPuzzle }}
                    />
                  ) : (
                    <Failure error={running.error} />
                  )}
                </Boundary>
              </OpenFile.Provider>
            </FailureListener.Provider>
          ) : (
            <p class="idle">
              Nothing is running. Press Run, or Ctrl+Enter. A puzzle can then be played, watched, compared and checked
              by the doctor, and an algorithm watched and compared.
            </p>
          )}
        </div>
      </div>
    </div>
  );
}
