import "./river.css";
import type { RiverScene } from "@statespace/puzzle-kit";
import { capital, countOf } from "@statespace/puzzle-kit/words";
import type { VNode } from "preact";
import { isRepeatClick } from "../ui/clicks.ts";
import type { Box } from "../ui/geometry.ts";
import { numberText } from "../ui/text.ts";
import { FigureDrawing } from "./figures.tsx";
import { boatBox, HEIGHT, type Standing, seatBox, standings, WIDTH } from "./river-layout.ts";
import { type Bank, MOST_SEATS, type Places, seatCount } from "./river-places.ts";

export const bankNames = ["the left bank", "the right bank"] as const;

interface Props {
  places: Places;
  /** Where the prey have been eaten. */
  ambushAt?: Bank | "boat";
  /** Makes each figure a button. */
  onPick?(standing: Standing): void;
}

export function RiverView({ places, ambushAt, onPick }: Props): VNode {
  const { scene } = places;
  const fateOf = ({ figure, bank, seat }: Standing): string => {
    if (ambushAt === "boat" ? seat < 0 : ambushAt !== bank) return "";
    return figure.group === scene.danger?.prey ? "eaten" : figure.group === scene.danger?.predator ? "fed" : "";
  };
  const description = { role: onPick ? "group" : "img", "aria-label": riverText(scene) } as const;
  return (
    <div class="river" {...description}>
      <Scenery />
      {standings(places).map((standing) => {
        const { key, figure, count, box, seat } = standing;
        const fate = fateOf(standing);
        const look = { class: `figure ${fate}`, style: { ...placed(box), zIndex: seat < 0 ? 1 : 20 - seat } };
        const content = (
          <>
            <FigureDrawing group={scene.groups[figure.group]} />
            {count !== undefined && <span class="count">{numberText(count)}</span>}
          </>
        );
        return onPick ? (
          <button
            key={key}
            type="button"
            {...look}
            aria-label={standingText(scene, standing) + (fate === "eaten" ? ", eaten" : "")}
            onClick={(event) => isRepeatClick(event) || onPick(standing)}
          >
            {content}
          </button>
        ) : (
          <span key={key} {...look}>
            {content}
          </span>
        );
      })}
      {seatCount(scene) <= MOST_SEATS &&
        places.seats.map((figure, seat) => (
          <Seat key={seat} box={seatBox(places, seat)} isTaken={figure !== undefined} />
        ))}
      <Boat box={boatBox(places)} />
    </div>
  );
}

function placed({ x, y, width, height }: Box): Record<string, string> {
  const share = (part: number, whole: number): string => `${(100 * part) / whole}%`;
  return { left: share(x, WIDTH), top: share(y, HEIGHT), width: share(width, WIDTH), height: share(height, HEIGHT) };
}

function riverText({ groups, boat }: RiverScene): string {
  const on = (bank: Bank): string =>
    `On ${bankNames[bank]}: ${groups.map(({ banks, name, plural }) => countOf(banks[bank], name, plural)).join(", ")}.`;
  return `${on(0)} ${on(1)} The boat is at ${bankNames[boat.bank]}, and has ${countOf(boat.capacity, "seat")}.`;
}

function standingText(scene: RiverScene, { figure, bank, seat, count }: Standing): string {
  const { name, plural } = scene.groups[figure.group];
  const who = count === undefined ? capital(name) : countOf(count, name, plural);
  return seat < 0 ? `${who} on ${bankNames[bank]}` : `${who} in seat ${seat + 1} of the boat`;
}

function Seat({ box, isTaken }: { box: Box; isTaken: boolean }): VNode {
  return (
    <svg class={isTaken ? "seat taken" : "seat"} style={placed(box)} viewBox="0 0 60 60" aria-hidden="true">
      <path d="M14 60V40c0-6 5-9 10-10a11 11 0 1 1 12 0c5 1 10 4 10 10v20" />
    </svg>
  );
}

function Boat({ box }: { box: Box }): VNode {
  return (
    <svg class="boat" style={placed(box)} viewBox="0 0 160 62" preserveAspectRatio="none" aria-hidden="true">
      <ellipse cx="80" cy="52" rx="72" ry="8" fill="#0b3954" opacity="0.2" />
      <g stroke="#2b2a33" stroke-width="2" stroke-linejoin="round" stroke-linecap="round">
        <path d="M3 5q77 20 154 0c-4 26-16 46-36 47H39C19 51 7 31 3 5z" fill="#c47f45" />
        <path d="M13 30q67 13 134 0M24 43q56 6 112 0" fill="none" stroke="#8a5228" />
        <path d="M3 5q77 20 154 0l-2 9Q80 33 5 14z" fill="#e8b27a" />
        <path d="m86 12-20 34" stroke-width="4" />
        <path d="m68 38 5 4-11 18-9-6z" fill="#f4e4c1" />
      </g>
    </svg>
  );
}

function Scenery(): VNode {
  return (
    <svg class="scenery" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
      <rect class="sky" width={WIDTH} height={HEIGHT} />
      <circle class="sun" cx="392" cy="36" r="19" />
      <path
        class="cloud"
        d="M178 42a11 11 0 0 1 14-14 15 15 0 0 1 28-2 10 10 0 0 1 12 16zM470 28a9 9 0 0 1 14-9 11 11 0 0 1 20 9z"
      />
      <path class="hills" d="M0 62q70-44 150-8 70 30 150 14 70-18 130-6t170-22v80H0z" />
      <rect class="water" y="88" width={WIDTH} height={HEIGHT} />
      <path
        class="ripples"
        d="M282 122q8 5 16 0t16 0M226 168q9 6 18 0t18 0M330 186q9 6 18 0t18 0M212 362q11 7 22 0t22 0M326 378q11 7 22 0t22 0M288 232q10 6 20 0t20 0"
      />
      {["", `translate(${WIDTH}) scale(-1 1)`].map((mirror) => (
        <g key={mirror} transform={mirror || undefined}>
          <path class="sand" d="M0 86h276c-20 22-72 30-84 76s-2 70-12 120 4 80-6 118H0z" />
          <path class="grass" d="M0 76q130-6 266 11c-26 18-76 26-88 72s-2 70-12 120 4 82-8 121H0z" />
          <path class="tufts" d="m20 236 3-8 3 8 4-6M138 386l3-8 3 8 4-6M168 112l2-6 2 6 3-5M14 380l3-8 3 8 4-6" />
          <path class="trunk" d="M38 88V62M84 86V70" />
          <path class="leaves" d="M22 68a14 14 0 0 1 2-24 14 14 0 0 1 28 0 14 14 0 0 1 2 24zM70 76l14-38 14 38z" />
        </g>
      ))}
    </svg>
  );
}
