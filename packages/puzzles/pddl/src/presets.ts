import type { Preset } from "@statespace/puzzle-kit";
import type { Part } from "./reader/expression.ts";

const crates = `(define (domain crates)
  (:requirements :strips)
  (:predicates (on ?crate ?below) (on-floor ?crate) (clear ?crate)
               (hoisted ?crate) (hook-free))

  (:action lift
    :parameters (?crate)
    :precondition (and (hook-free) (clear ?crate) (on-floor ?crate))
    :effect (and (hoisted ?crate)
                 (not (hook-free)) (not (clear ?crate)) (not (on-floor ?crate))))

  (:action lift-off
    :parameters (?crate ?below)
    :precondition (and (hook-free) (clear ?crate) (on ?crate ?below))
    :effect (and (hoisted ?crate) (clear ?below)
                 (not (hook-free)) (not (clear ?crate)) (not (on ?crate ?below))))

  (:action lower
    :parameters (?crate)
    :precondition (hoisted ?crate)
    :effect (and (hook-free) (clear ?crate) (on-floor ?crate)
                 (not (hoisted ?crate))))

  (:action lower-onto
    :parameters (?crate ?below)
    :precondition (and (hoisted ?crate) (clear ?below))
    :effect (and (hook-free) (clear ?crate) (on ?crate ?below)
                 (not (hoisted ?crate)) (not (clear ?below)))))
`;

const threeCrates = `(define (problem three-crates)
  (:domain crates)
  (:objects figs limes plums)
  (:init (hook-free)
         (on-floor figs) (on plums figs) (clear plums)
         (on-floor limes) (clear limes))
  (:goal (and (on figs limes) (on limes plums))))
`;

const courier = `(define (domain courier)
  (:requirements :typing :action-costs)
  (:types parcel place)
  (:predicates (bike-at ?place - place) (at ?parcel - parcel ?place - place)
               (in-basket ?parcel - parcel) (basket-empty)
               (street ?from ?to - place))
  (:functions (total-cost) (minutes ?from ?to - place))

  (:action ride
    :parameters (?from ?to - place)
    :precondition (and (bike-at ?from) (street ?from ?to))
    :effect (and (bike-at ?to) (not (bike-at ?from))
                 (increase (total-cost) (minutes ?from ?to))))

  (:action collect
    :parameters (?parcel - parcel ?place - place)
    :precondition (and (bike-at ?place) (at ?parcel ?place) (basket-empty))
    :effect (and (in-basket ?parcel) (not (at ?parcel ?place)) (not (basket-empty))
                 (increase (total-cost) 1)))

  (:action deliver
    :parameters (?parcel - parcel ?place - place)
    :precondition (and (bike-at ?place) (in-basket ?parcel))
    :effect (and (at ?parcel ?place) (basket-empty) (not (in-basket ?parcel))
                 (increase (total-cost) 1))))
`;

const hillTown = `(define (problem hill-town)
  (:domain courier)
  (:objects harbour market school castle - place
            bread books fish - parcel)
  (:init (bike-at market) (basket-empty)
         (at bread market) (at books school) (at fish harbour)
         ; Uphill takes longer than downhill.
         (street harbour market) (= (minutes harbour market) 4)
         (street market harbour) (= (minutes market harbour) 2)
         (street market school)  (= (minutes market school) 3)
         (street school market)  (= (minutes school market) 2)
         (street school castle)  (= (minutes school castle) 5)
         (street castle school)  (= (minutes castle school) 2)
         (street harbour castle) (= (minutes harbour castle) 15)
         (street castle harbour) (= (minutes castle harbour) 4))
  (:goal (and (at bread school) (at books castle) (at fish castle)))
  (:metric minimize (total-cost)))
`;

const lamps = `(define (domain lamps)
  (:requirements :adl)
  (:types lamp)
  (:predicates (lit ?lamp - lamp) (wired ?a ?b - lamp))

  ; A lamp's switch also works every lamp that is wired to it.
  (:action switch
    :parameters (?lamp - lamp)
    :effect (forall (?other - lamp)
              (when (or (= ?other ?lamp) (wired ?lamp ?other) (wired ?other ?lamp))
                (and (when (lit ?other) (not (lit ?other)))
                     (when (not (lit ?other)) (lit ?other)))))))
`;

const bedtime = `(define (problem bedtime)
  (:domain lamps)
  (:objects porch hall kitchen stairs landing attic - lamp)
  (:init (wired porch hall) (wired hall kitchen) (wired kitchen stairs)
         (wired stairs landing) (wired landing attic)
         (lit porch))
  (:goal (forall (?lamp - lamp) (not (lit ?lamp)))))
`;

export const presets: Record<string, Preset<Record<Part, string>>> = {
  crates: {
    params: { domain: crates, problem: threeCrates },
    cost: 6,
    description: "restack three crates, in plain STRIPS",
  },
  courier: {
    params: { domain: courier, problem: hillTown },
    cost: 30,
    description: "deliver parcels in a hill town, with types and costs",
  },
  lamps: {
    params: { domain: lamps, problem: bedtime },
    cost: 4,
    description: "put out the lamps, with quantifiers and conditional effects",
  },
};
