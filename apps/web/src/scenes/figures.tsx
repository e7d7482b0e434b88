import type { RiverGroup } from "@statespace/puzzle-kit";
import type { VNode } from "preact";

const INK = "#2b2a33";

function Eye({ x, y }: { x: number; y: number }): VNode {
  return (
    <g stroke="none">
      <circle cx={x} cy={y} r="3" fill={INK} />
      <circle cx={x + 1} cy={y - 1} r="1" fill="#fff" />
    </g>
  );
}

function Wolf(): VNode {
  return (
    <>
      <path d="M66 90c18 2 28-12 25-32-8 5-11 14-25 17z" fill="#77839a" />
      <path d="M91 58c-4 2.5-7 6-10 9l10 6c1-5 1-10 0-15z" fill="#f2f0ea" />
      <path d="M34 54c-8 12-10 26-7 39h46c3-13 1-27-7-39z" fill="#77839a" />
      <path d="m39 58 3 14 4-3 4 9 4-9 4 3 3-14z" fill="#f2f0ea" stroke="none" />
      <path d="M33 94c0-9 14-9 14 0zM53 94c0-9 14-9 14 0z" fill="#f2f0ea" />
      <path d="M27 28 25 5l18 13q7-2 14 0L75 5l-2 23 9 17-7 1 3 5-28 13-28-13 3-5-7-1z" fill="#8c98ae" />
      <path d="m30 14 1 11 7-5zM70 14l-1 11-7-5z" fill="#f0b9b4" stroke="none" />
      <path d="M50 37c-5 0-6 7-14 12 1 10 8 15 14 15s13-5 14-15c-8-5-9-12-14-12z" fill="#f2f0ea" stroke="none" />
      <path d="m33 29 10 4M67 29l-10 4M41 54q5 5 9 0 4 5 9 0" fill="none" />
      <path d="M45 46h10l-5 6z" fill={INK} />
      <Eye x={38} y={37} />
      <Eye x={62} y={37} />
    </>
  );
}

function Chicken(): VNode {
  return (
    <>
      <path d="M44 82v12m-6 0h12M58 82v12m-4 0h12" stroke="#b8650f" stroke-width="3" />
      <path d="M53 24c-7-9 1-15 6-9 0-10 12-10 11 0 7-5 12 3 4 10z" fill="#e5484d" />
      <path d="m79 31 13 6-13 6z" fill="#ffb22e" />
      <path d="M76 42c9 3 8 14 1 12z" fill="#e5484d" />
      <path
        d="M48 38c0-22 32-23 32-1 0 7-3 10-1 17 5 19-10 31-29 31S18 72 17 56c-8-3-9-11-2-11-5-9 3-13 8-7 1-8 10-6 10 3 1 10 15 10 15-3z"
        fill="#fffdf6"
      />
      <path d="M60 60c2 17-24 19-28 1 8 2 14 0 20-3" fill="#f4e4c1" />
      <circle cx="68" cy="42" r="3.5" fill="#fbd0c6" stroke="none" />
      <Eye x={69} y={33} />
    </>
  );
}

function Missionary(): VNode {
  return (
    <>
      <path d="M36 50C27 60 25 80 24 94h52c-1-14-3-34-12-44z" fill="#8a5a3c" />
      <path d="M26 81q24 6 48 0M60 84l2 7" fill="none" stroke="#f4e4c1" stroke-width="2.5" />
      <path d="M31 50q19 18 38 0-19-10-38 0z" fill="#a97350" />
      <rect x="40" y="61" width="20" height="17" rx="2" fill="#34508c" />
      <path d="M50 65v10m-4-7h8" stroke="#ffd166" />
      <circle cx="38" cy="71" r="4" fill="#e3b08a" />
      <circle cx="62" cy="71" r="4" fill="#e3b08a" />
      <circle cx="50" cy="35" r="18" fill="#e3b08a" />
      <path d="M35 20c0-19 30-19 30 0z" fill="#454352" />
      <ellipse cx="50" cy="21" rx="28" ry="5" fill="#454352" />
      <path d="M44 44q6 5 12 0" fill="none" />
      <Eye x={43} y={35} />
      <Eye x={57} y={35} />
    </>
  );
}

/** A hungry storybook ogre, dressed for dinner. */
function Cannibal(): VNode {
  return (
    <>
      <path d="M13 76V48m-6-13v8q0 6 6 6t6-6v-8m-6 0v12" fill="none" stroke-width="2.5" />
      <path d="M87 76V52" stroke-width="2.5" />
      <ellipse cx="87" cy="44" rx="6" ry="9" fill="#dfe5ec" />
      <path d="M33 94c0-10 14-10 14 0zM53 94c0-10 14-10 14 0z" fill="#9a6fd0" />
      <path d="M28 60 14 64v8l14 2M72 60l14 4v8l-14 2" fill="#b48be8" />
      <path d="M50 24c20 0 26 16 26 38 0 20-10 27-26 27s-26-7-26-27c0-22 6-38 26-38z" fill="#b48be8" />
      <circle cx="13" cy="68" r="5" fill="#b48be8" />
      <circle cx="87" cy="68" r="5" fill="#b48be8" />
      <path d="M29 61q21 8 42 0L50 84z" fill="#fffdf6" />
      <path d="M43 69h.1M57 69h.1M50 76h.1" stroke="#e5484d" stroke-width="4.5" />
      <path d="M37 28v-8c-11-5-3-17 6-12 3-7 11-7 14 0 9-5 17 7 6 12v8q-13-3-26 0z" fill="#fffdf6" />
      <path d="M38 48q12 3 24 0c-2 15-22 15-24 0z" fill="#6b2440" />
      <path d="M43 50v4h5v-4M52 50v4h5v-4" fill="#fff" stroke="none" />
      <Eye x={41} y={39} />
      <Eye x={59} y={39} />
    </>
  );
}

function Goat(): VNode {
  return (
    <>
      <path d="M24 72v21h7V76M56 76v17h7V70M19 56l-9-9 12 1" fill="#d9c7a7" />
      <rect x="17" y="47" width="52" height="32" rx="15" fill="#f2e6cf" />
      <path d="M61 26C57 16 52 12 45 13c3-9 19-6 23 10M74 23c2-14 15-18 20-11-7 0-11 5-13 14" fill="#a97350" />
      <path d="M58 30c-7-2-12 1-14 7 6 2 11 1 15-2M84 30c7-2 12 1 14 7-6 2-11 1-15-2M66 57l5 14 5-14" fill="#d9c7a7" />
      <path d="M71 21c18 0 16 18 11 30-4 12-18 12-22 0-5-12-7-30 11-30z" fill="#f2e6cf" />
      <path d="m68 48 3 3 3-3m-3 3v3" fill="none" />
      <Eye x={64} y={37} />
      <Eye x={78} y={37} />
    </>
  );
}

function Cabbage(): VNode {
  return (
    <>
      <circle cx="50" cy="60" r="27" fill="#d3efa6" />
      <path d="M36 38q26 2 30 32M64 38q-9 3-14 5" fill="none" stroke="#4f9a62" />
      <path d="M50 93c26 1 40-18 36-46-22 0-40 18-36 46z" fill="#6fb866" />
      <path d="M54 93C26 95 10 76 14 47c24 0 42 18 40 46z" fill="#8ccb72" />
      <path d="M48 88 26 60m11 14-12-1m12 1V63M60 82l16-22" fill="none" stroke="#e7f7cf" />
    </>
  );
}

const drawings = new Map([
  ["goat", Goat],
  ["cabbage", Cabbage],
  ["wolf", Wolf],
  ["chicken", Chicken],
  ["missionary", Missionary],
  ["cannibal", Cannibal],
]);

/** A group that names no figure still gets the drawing for its own name, if there is one. */
export function FigureDrawing({ group }: { group: RiverGroup }): VNode {
  const Drawing = drawings.get(group.figure ?? group.name);
  return (
    <svg viewBox="0 0 100 100" aria-hidden="true">
      <ellipse cx="50" cy="94" rx="30" ry="5" opacity="0.16" />
      <g stroke={INK} stroke-width="2" stroke-linejoin="round" stroke-linecap="round">
        {Drawing ? <Drawing /> : <circle cx="50" cy="56" r="36" fill="#fffdf6" />}
      </g>
      {!Drawing && (
        <text x="50" y="71" text-anchor="middle" font-size="42" font-weight="700" fill={INK}>
          {group.letter}
        </text>
      )}
    </svg>
  );
}
