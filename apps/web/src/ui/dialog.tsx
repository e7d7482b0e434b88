import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "./button.tsx";
import { isRepeatClick } from "./clicks.ts";
import { Icon, type IconName } from "./icon.tsx";

interface Props {
  icon: IconName;
  label: string;
  onClose?(): void;
  /** The content exists only while the dialog is open. */
  children(close: () => void): ComponentChildren;
}

/** A button, and the dialog that it opens. */
export function DialogButton({ icon, label, onClose, children }: Props): VNode {
  const [isOpen, setOpen] = useState(false);
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  const close = (): void => dialog.current?.close();
  const closed = (): void => {
    setOpen(false);
    onClose?.();
  };
  // The second half of a double click on the button lands on whatever the dialog has put in its place.
  const hasBeenClicked = useRef(false);
  const ignoreOpeningClick = (event: UIEvent): void => {
    hasBeenClicked.current ||= !isRepeatClick(event);
    if (hasBeenClicked.current) return;
    event.preventDefault();
    event.stopPropagation();
  };
  useLayoutEffect(() => {
    hasBeenClicked.current = false;
    if (isOpen) dialog.current?.showModal();
  }, [isOpen]);
  return (
    <>
      <Button icon={icon} onClick={() => setOpen(true)}>
        {label}
      </Button>
      {isOpen && (
        <dialog ref={dialog} aria-labelledby={heading} onClose={closed} onClickCapture={ignoreOpeningClick}>
          <div class="row spread">
            <h2 id={heading}>{label}</h2>
            <button type="button" class="quiet" aria-label="Close" onClick={close}>
              <Icon name="close" />
            </button>
          </div>
          {children(close)}
        </dialog>
      )}
    </>
  );
}
