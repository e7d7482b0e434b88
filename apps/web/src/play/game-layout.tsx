import type { ComponentChildren, RefObject, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useSize } from "../ui/hooks.ts";

/** A game that starts lower on the page than this share of the screen has to be scrolled to, and gets all of it. */
const LOWEST_START = 0.55;

interface Props {
  board: ComponentChildren;
  controls: ComponentChildren;
  messages: ComponentChildren;
  /** The messages come and go with each tap, so they must not move the board from under a finger. */
  arePassing?: boolean;
  footer?: ComponentChildren;
}

/** Fits a board, its buttons and its messages into what the page's heading leaves of the screen. */
export function GameLayout({ board, controls, messages, arePassing, footer }: Props): VNode {
  const game = useRef<HTMLDivElement>(null);
  useRoomAbove(game);
  useKeptFocus(game);
  return (
    <div ref={game} class="game" tabIndex={-1}>
      {board}
      <div class="panel side">
        {controls}
        <Messages arePassing={arePassing}>{messages}</Messages>
        {footer}
      </div>
    </div>
  );
}

/** It is a stop for Tab only while it has more than it can show, so that a keyboard can scroll it. */
function Messages({ arePassing, children }: { arePassing?: boolean; children: ComponentChildren }): VNode {
  const [box, room] = useSize<HTMLDivElement>();
  const [content, wanted] = useSize<HTMLDivElement>();
  const overflows = wanted.height > room.height + 1;
  return (
    <div
      ref={box}
      role="status"
      class={["messages", arePassing && "passing", overflows && "scroller"].filter(Boolean).join(" ")}
      tabIndex={overflows ? 0 : undefined}
    >
      <div ref={content} class="stack">
        {children}
      </div>
    </div>
  );
}

/** Tells play.css how much of the screen lies above the game. */
function useRoomAbove(game: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const measure = (): void => {
      const top = (game.current?.getBoundingClientRect().top ?? 0) + scrollY;
      game.current?.style.setProperty("--above", `${top < innerHeight * LOWEST_START ? Math.ceil(top) : 0}px`);
    };
    measure();
    // Measuring changes the page's size, which an observer may not do while it is being told of one.
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    observer.observe(document.body);
    addEventListener("resize", measure);
    return () => {
      observer.disconnect();
      removeEventListener("resize", measure);
    };
  }, []);
}

/** When a move takes away the button that has the focus, the focus goes to one beside it, or else to the game. */
function useKeptFocus(game: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const root = game.current;
    if (!root) return;
    let focused: Element | undefined;
    let parent: Element | null;
    root.addEventListener("focusin", ({ target }) => {
      focused = target as Element;
      parent = focused.parentElement;
    });
    const observer = new MutationObserver(() => {
      if (!focused || focused.isConnected || document.activeElement !== document.body) return;
      const beside = parent?.isConnected && [...parent.querySelectorAll<HTMLElement>(":scope > button")].at(-1);
      (beside || root).focus({ preventScroll: true });
    });
    observer.observe(root, { childList: true, subtree: true });
    return () => observer.disconnect();
  }, []);
}
