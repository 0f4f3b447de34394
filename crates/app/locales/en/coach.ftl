# Hints, review, the analysis board and the position editor.

## Why a move is good or bad. A deed follows "can" or "to".

deed-win = win
deed-tuzdyk = make a tuzdyk of { $pit }
deed-capture = capture { $pieces } from { $pits }
deed-store = store { $pieces }

reason-only-move = It is the only move.
reason-secret = Both sow at once, and this pit promises most.
reason-swap = The opening was a good one, so take it.
reason-again = It ends in { $whose } store, so { $who } { $person ->
    [you] go
   *[other] goes
} again.
reason-again-and = { $who } { $person ->
    [you] go
   *[other] goes
} again, and can { $deed }.
reason-deed = It lets { $who } { $deed }.
reason-otherwise = Otherwise { $who } can { $deed }.
reason-unlike = After { $move }, { $who } could { $deed }.
reason-prepares = It prepares to { $deed } next turn.
reason-quiet = It wins nothing yet, but leaves { $who } best placed.
punishment = { $who } can then { $deed }.
