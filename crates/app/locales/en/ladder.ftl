# The ladder of opponents, ratings, the end of a game and the first screen.

## The opponents. Each name is used as a person's would be: it is a $name, with $person "character".

character-chick = Chick
    .about = Pecks at the smallest pits.
character-rabbit = Rabbit
    .about = Loves a long run round the board.
character-hamster = Hamster
    .about = Stuffs one pit as full as it can.
character-cat = Cat
    .about = Pounces on whatever it can take.
character-tortoise = Tortoise
    .about = Leaves you little to take.
character-penguin = Penguin
    .about = Gets there in short steps.
character-monkey = Monkey
    .about = Swings far round the board.
character-bear = Bear
    .about = Builds up one big heap.
character-fox = Fox
    .about = Raids you at every chance.
character-elephant = Elephant
    .about = Never forgets to guard its pits.
character-lion = Lion
    .about = Goes for the biggest prize.
character-owl = Owl
    .about = Looks far ahead, and has no habits.
character-dragon = Dragon
    .about = Plays at full strength, and holds nothing back.

## Choosing one

ladder = Choose your opponent
# Under the title: the opponent and its place from the foot of the ladder.
ladder-place = { $name }, { $place } of { $total }
ladder-rated = { $name }, rated { $rating }
ladder-beaten = Beaten
ladder-even = Even game
ladder-claim = Count the games without a name as { whose }

## Ratings

rating-of = { Whose } rating
# Read out in place of the graph. $from and $to are ratings.
rating-graph = { $count ->
    [one] It went from { $from } to { $to } in { $count } game.
   *[other] It went from { $from } to { $to } in { $count } games.
}
rating-about = Only games against these opponents count, without hints or undo. The scale is our own, so it does not compare with other ratings.
# $change has its sign.
rating-changed = Rating { $rating } ({ $change })
rating-helped = A game with help is not rated.

## The end of a game

play-next = Play { $name }
best-move-waiting = Looking for the best move…
best-move = { $round ->
    [1] { Whose } best move: { move }, on turn { $turn }
   *[other] { Whose } best move: { move }, on turn { $turn } of { round-word } { $round }
}
result-share = Share
# Under the picture that is shared.
result-score = { $name } { $count } – { $rival_count } { $rival }
count-leftovers = Play again, and count leftovers

## The first screen. Three of these stand side by side on a phone, so keep them short.

welcome-games = More games
welcome-friends = Friends
welcome-turn = Your move online
welcome-puzzle = Daily puzzle
welcome-mistakes = { $count ->
    [one] Retry { $count } mistake
   *[other] Retry { $count } mistakes
}
# $number counts from 1, among the lessons on rules or among those on strategy.
welcome-lesson = { $kind ->
    [strategy] Strategy { $number }
   *[rules] Lesson { $number }
}
