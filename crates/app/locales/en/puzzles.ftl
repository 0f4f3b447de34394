# The puzzles of data/puzzles/. A theme's value is its name; `.ask` sets the task, and `.done`
# follows the solution. `.why` explains a hint where the move itself shows nothing. $prize is
# "store" under rules without captures, such as Avalanche's, where stones sown into the store count.

puzzles = Puzzles
puzzles-try = Try a puzzle
puzzle-daily = Puzzle of the day
puzzle-fitting = A puzzle for you
puzzle-sets = By theme or difficulty
puzzle-number = { game } puzzle { $number }
puzzle-next = Next puzzle
puzzle-then = That’s it! Now keep going.
puzzle-hint = Play { $pit }.
puzzle-shown = That’s the way. Solve it by yourself on another day to earn its tick.
puzzle-refuting = There is an answer to that. Watch…
puzzle-miss = Not that one.
puzzle-miss-unexplained = Not that one. There is a better move.
puzzle-chance-gone = After this reply, your chance is gone.
puzzle-ended = Not that one. It ends the game, and you had something better.
puzzle-unknown = There is no puzzle called “{ $id }”. It may belong to another version of this page.

## The puzzle of the day

# $count is the days in a row on which the player solved it. `.short` is a label.
daily-streak = { $count ->
    [one] That’s { $count } day in a row.
   *[other] That’s { $count } days in a row.
}
    .short = { $count ->
        [one] { $count } day in a row
       *[other] { $count } days in a row
    }
# $count is all the days on which they did.
daily-total = { $count ->
    [one] Solved on { $count } day
   *[other] Solved on { $count } days
}
# A button, beside “Next puzzle” on a phone.
daily-share = Share
# These two make the text that is shared. $date is like 2026.03.01, and $count is the tries.
daily-result = { game } puzzle of the day, { $date }
daily-tries = { $count ->
    [1] Solved at the first try.
   *[other] Solved in { $count } tries.
}

## The player’s own mistakes

mistakes = My mistakes
# $count is the mistakes that are waiting today.
mistakes-due = { $count } to try again
mistakes-about = Review a game, and your own mistakes become puzzles here.
mistakes-later = { $count ->
    [1] Your own mistakes come back tomorrow.
   *[other] Your own mistakes come back in { $count } days.
}
mistakes-none = None of your mistakes is waiting today.
mistake-title = From your game
# $move is its notation, such as C or 76.
mistake-ask = You played { $move } here. Find a better move.
mistake-done = Yes, that’s better!
mistake-returns = { $count ->
    [1] It comes back tomorrow.
   *[other] It comes back in { $count } days.
}
mistake-learnt = You know this one now, so it won’t come back.

## Homework: the teacher’s side, then the pupil’s

homework = Homework
homework-no-move = Homework needs a position in which someone can sow.
homework-begin = Play the answer on the board, as your pupil should.
# “Done” is the button homework-finish.
homework-reply = Play the reply, or press Done if the answer ends here.
homework-go-on = Play your pupil’s next move, or press Done.
homework-complete = The answer can go no further. Press Done.
homework-finish = Done
homework-question = Your question, in up to { $limit } characters
homework-about = The link opens the position with your question, and checks the answer.
homework-try = Try it
homework-usual-question = Find the best move.
homework-miss = That is not the answer to this question.
homework-no-hint = Homework has no hints.
homework-done = Solved! That is the answer.
homework-again = Start again
# These two follow link-refused, and “it” is the link.
homework-damaged = The homework in it was cut short or changed. Ask for the link again.
homework-unknown = This version of the page cannot play the homework in it.

## Grades and themes

grade-easy = Easy
grade-medium = Medium
grade-hard = Hard

theme-finish = Finish it
    .ask = You can win from here, but in only one way. Find it!
    .done = Solved! That wins the game.
theme-chain = Go again
    .ask = Extra turns, in the right order, win you a lot here. Where do you start?
    .done = Solved! Each move made the next one possible.
theme-trap = Set a trap
    .ask = { $prize ->
       *[capture] The best move captures nothing yet. Find the one that sets up a capture.
        [store] The best move stores nothing yet. Find the one that sets up a big turn.
    }
    .done = Solved! The computer had no good way out of that.
theme-sacrifice = Give to get
    .ask = { $prize ->
       *[capture] Let the computer capture a little, and you can capture more. Find the move.
        [store] Let the computer store a little, and you can store more. Find the move.
    }
    .done = Solved! You got back more than you gave.
theme-defence = Stay safe
    .ask = You are in danger. Find the one move that keeps you in the game.
    .why = { $prize ->
       *[capture] Every other move soon lets the computer capture more.
        [store] Every other move soon lets the computer store more.
    }
    .done = Solved! Anything else would have cost you dearly.
theme-patience = Less is more
    .ask = { $prize ->
       *[capture] The biggest capture is not the best move here. What is?
        [store] The move that stores the most is not the best one here. What is?
    }
    .why = { $prize ->
       *[capture] The biggest capture would let the computer strike back.
        [store] Storing the most now would let the computer strike back.
    }
    .done = Solved! Grabbing the most would have cost you later.
theme-double = One, two
    .ask = { $prize ->
       *[capture] One capture can lead to another. Find the first.
        [store] One good turn can lead to another. Find the first.
    }
    .done = { $prize ->
       *[capture] Solved! The first capture set up the second.
        [store] Solved! The first turn set up the second.
    }
theme-lap = Round the board
    .ask = A full pit goes right round the board. Count carefully, and find the best move.
    .done = Solved! You counted it all the way round.
theme-relay = Follow the relay
    .ask = One move travels far and wins a lot. Can you follow it in your head?
    .done = Solved! You saw where it would end.
theme-tuzdyk = Win a tuzdyk
    .ask = You can win a tuzdyk here. Find the best way.
    .done = Solved! That pit will pay you for the rest of the game.
theme-safari = Safari
    .ask = It is time to leave the house. Find the right way to go on safari.
    .done = Solved! The house was worth more on the road.
theme-takasia = Takasia
    .ask = Find the takasa that blocks one of the computer’s pits.
    .why = It blocks the pit that you threaten.
    .done = Solved! A blocked pit cannot run away.
theme-nyumba = Take the house
    .ask = The computer’s house is within reach. Find the way to capture it.
    .done = Solved! Their house is gone.
theme-reverse = Backwards
    .ask = The best move here turns round to capture. Find it.
    .done = Solved! Going backwards paid off.
