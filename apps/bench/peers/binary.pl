% The binary puzzle in CLP(FD). Reads terms `grid(Rows, AllowRepeats).` from standard input. For each it prints the CPU
% seconds, then up to two solutions as runs of digits.
:- use_module(library(clpfd)).
:- initialization(main, main).

main :-
    read(Term),
    (   Term = grid(Rows, AllowRepeats)
    ->  statistics(cputime, Start),
        findall(Cells, limit(2, solution(Rows, AllowRepeats, Cells)), Solutions),
        statistics(cputime, End),
        Seconds is End - Start,
        maplist(atomic_list_concat, Solutions, Texts),
        atomic_list_concat([Seconds|Texts], ' ', Line),
        writeln(Line),
        main
    ;   true
    ).

solution(Rows, AllowRepeats, Cells) :-
    append(Rows, Cells),
    Cells ins 0..1,
    transpose(Rows, Columns),
    maplist(legal_lines(AllowRepeats), [Rows, Columns]),
    label(Cells).

legal_lines(AllowRepeats, Lines) :-
    maplist(no_triple, Lines),
    maplist(balanced, Lines),
    (   AllowRepeats == true
    ->  true
    ;   maplist(as_number, Lines, Numbers),
        all_different(Numbers)
    ).

no_triple([_, _]).
no_triple([A, B, C|Rest]) :-
    Sum in 1..2,
    A + B + C #= Sum,
    no_triple([B, C|Rest]).

balanced(Line) :-
    length(Line, Length),
    Fewest is Length // 2,
    Most is (Length + 1) // 2,
    Ones in Fewest..Most,
    sum(Line, #=, Ones).

as_number(Line, Number) :-
    findall(Weight, (nth0(Place, Line, _), Weight is 1 << Place), Weights),
    scalar_product(Weights, Line, #=, Number).
