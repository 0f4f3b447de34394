# The lessons of data/lessons/. A lesson's value is its name; `.ask` sets the task, `.then` a
# second one, `.miss` follows a wrong move and `.done` the right one. $pit is the pit to play.
# Each has two sentences and 120 characters at most.

learn-title = Learn { game }
# $sentence is the aim from the rules page.
learn-aim = The aim: { $sentence }
learn-usual-rules = Lessons and puzzles go by the usual rules, not your house rules.
learn-all-puzzles = All puzzles
learn-all-games = Learn another game
learn-count = { $done } of { $all }
learn-done = Done
learn-hint = Show me
learn-next = Next
learn-watch = Watch where they go…
learn-go-on = That one is done. The button below the board leads on.
# Follows the label of a pit.
learn-marked = play this one

lessons = Lessons
lessons-start = Start the lessons
lessons-continue = Go on with the lessons
lesson-named = Lesson { $number }: { $name }
lessons-again = Take the lessons again
lesson-number = { game } lesson { $number } of { $all }
lesson-other-pit = In a game you could play that one too. This time, tap pit { $pit }.
lesson-miss = Not quite.
    .why = Try again, with the pit that is marked.
lesson-set-up = Set up
lessons-finish = Finish
lessons-over = You can play { game }!
    .more = A tip: hold a finger on a pit to see where its move would end, and slide off if you don’t like it.
lessons-play = Play a game
lessons-rules = How to play
lessons-strategy = Strategy
strategy-start = Learn strategy
strategy-named = Strategy { $number }: { $name }
strategy-number = { game } strategy { $number } of { $all }
strategy-over = You know the strategy of { game }!
    .more = Before each move, ask two questions. What can I take? What can they take after it?
short-game-skip = Skip this game
short-game-lost = The computer won this time. Have another go, or carry on with the lessons.

## Mancala and Kalah

lesson-kalah-sow = Sowing
    .ask = The six pits in the frame are yours. Tap pit { $pit } to pick up its stones.
    .done = The stones drop one by one into the next pits. That is called sowing.
lesson-kalah-store = Your store
    .ask = The big bowl after your pits is your store. Which pit has enough stones to reach it?
    .miss = Those stones ran out before your store, so look for a fuller pit.
    .done = Every stone in your store is a point! Any left in your hand go on to the other side.
lesson-kalah-again = Go again
    .ask = Make your very last stone land in your store. Count along to find the right pit.
    .then = A last stone in your store earns another turn! Play any pit you like.
    .miss = You need a pit with 4 stones that is 4 steps from your store.
    .done = Two moves in one turn! Now it is the other player’s go.
lesson-kalah-round = All the way round
    .ask = A full pit goes a long way. Play pit { $pit } and watch the other player’s store.
    .done = You skipped it! You never put a stone in their store, and they never put one in yours.
lesson-kalah-capture = Capturing
    .ask = End in an empty pit of yours to capture the stones across from it. Catch the 6!
    .miss = Your last stone has to land in the empty pit D, across from the 6.
    .done = Got them! The 6 go to your store, and so does the stone that caught them.
lesson-mancala-lone = A stone on its own
    .ask = What if the pit across is empty too? Play pit { $pit } to find out.
    .done = There was nothing to capture, but your own stone still goes to your store.
lesson-kalah-lone = Nothing to catch
    .ask = { lesson-mancala-lone.ask }
    .done = With nothing to capture, your stone stays where it landed.
lesson-mancala-end = Winning
    .ask = The game ends when one side’s pits are all empty. Play your last stone, in pit { $pit }.
    .done = The fuller store wins, and that is yours! Stones left in the pits do not count.
lesson-kalah-end = Winning
    .ask = { lesson-mancala-end.ask }
    .done = The other player keeps the stones left on their side. The fuller store wins, and that is yours!

## Avalanche

lesson-avalanche-sow = Sowing
    .ask = { lesson-kalah-sow.ask }
    .done = The stones drop one by one into the next pits. The last one fell in an empty pit, so your turn ends.
lesson-avalanche-relay = Keep going
    .ask = If your last stone lands on others, you pick them all up and sow on. Try pit { $pit }.
    .done = That is a relay. It works on both sides, and goes on until you end in an empty pit or your store.
lesson-avalanche-store = Your store
    .ask = The big bowl after your pits is your store. Play pit { $pit } to go past it.
    .done = Each time you pass your store, you drop a stone in it and score a point. You always skip theirs.
lesson-avalanche-again = Go again
    .ask = End in your store to earn another turn. Which pit gets there, with the help of a relay?
    .then = { lesson-kalah-again.then }
    .miss = Land on the 3 in pit C, and you pick up 4 stones that are 4 steps from your store.
    .done = { lesson-kalah-again.done }
lesson-avalanche-lone = No captures
    .ask = In Mancala, ending in an empty pit of yours would win the 6 across from it. Play pit { $pit }.
    .done = Not in Avalanche! The only way to score is to sow stones into your store.
lesson-avalanche-big = An avalanche
    .ask = On a full board, one move can go round and round. Play pit { $pit } and watch it roll!
    .done = Six points from one tap! Look for the move that passes your store most often.

## Mangala

lesson-mangala-sow = Sowing
    .ask = The six pits in the frame are yours. Tap pit { $pit } to sow its stones.
    .done = One stone always stays behind. The rest drop one by one into the next pits.
lesson-mangala-single = A single stone
    .ask = Pit { $pit } has only one stone. Play it.
    .done = A single stone simply moves on to the next pit.
lesson-mangala-again = Go again
    .ask = The big bowl after your pits is your store, where each stone is a point. Make your last stone land in it.
    .then = { lesson-kalah-again.then }
    .miss = One stone stays behind, so you need the pit that is 3 steps from your store.
    .done = { lesson-kalah-again.done }
lesson-mangala-even = Even numbers
    .ask = Capture by making an even number on the other side with your last stone. Can you turn the 5 into 6?
    .miss = One stone stays behind, one goes in your store, and the last has to land in pit c.
    .done = Six is even, so the whole pit is yours!
lesson-mangala-capture = An empty pit
    .ask = { lesson-kalah-capture.ask }
    .miss = { lesson-kalah-capture.miss }
    .done = { lesson-kalah-capture.done }
lesson-mangala-careful = Be careful
    .ask = The game ends when one side’s pits are all empty. See what happens if pit { $pit } takes their last stone.
    .done = Oh no! The player with the empty side takes all the stones that are left, so that capture lost the game.
lesson-mangala-end = Winning
    .ask = You are behind, but you can empty your own side first. Play your last stone, in pit { $pit }.
    .done = You ran out first, so the stones on their side are yours. The fuller store wins!

## Oware and Wari

lesson-oware-sow = Sowing
    .ask = The six pits in the frame are yours. Tap pit { $pit } to pick up its seeds.
    .done = The seeds drop one by one round the board. None go in the stores, which only hold captures.
lesson-oware-capture = Twos and threes
    .ask = Capture by making 2 or 3 on the other side with your last seed. Find the move that does it.
    .miss = Pit c holds 2, so your last seed has to land there to make 3.
    .done = Your last seed made 3, so those seeds are yours!
lesson-oware-chain = A chain
    .ask = A capture also takes the 2s and 3s just before it. Capture three pits in one move!
    .miss = To take the whole chain, your last seed has to reach pit d.
    .done = Seven seeds! The chain stops at the first pit that is not a 2 or a 3.
lesson-oware-lap = All the way round
    .ask = Twelve seeds or more go right round the board. Play pit { $pit }, and keep an eye on it.
    .done = The pit you started from is skipped, so it stays empty.
lesson-oware-feed = Feeding
    .ask = When the other side is empty, you must give it seeds. Find the pit that reaches across.
    .done = That is called feeding. Now the other player can move.
lesson-oware-slam = Grand slam
    .ask = Pit { $pit } would capture every seed on the other side. Play it and see.
    .done = You may play such a move, but it captures nothing. The other player must be left some seeds.
lesson-wari-slam = Leave them a seed
    .ask = You may never capture every seed on the other side. Find the move that is allowed.
    .done = Right! Pit F would have taken them all, and Wari forbids that.
lesson-oware-win = Winning
    .ask = The first to capture 25 seeds wins. You have 22, so find three more!
    .miss = { lesson-oware-capture.miss }
    .done = That makes 25, more than half. You win!
lesson-oware-starve = Too far to feed
    .ask = Sometimes no move can reach the empty side. Play pit { $pit } and watch.
    .done = You cannot feed them, so the game ends. The seeds that are left are yours.
lesson-oware-repeat = Round and round
    .ask = These two seeds have chased each other right round the board. Play pit { $pit }.
    .done = When a position comes round again, the game ends. Each player keeps the seeds on their side.

## Sungka and Congkak

lesson-sungka-sow = Sowing
    .ask = The seven pits in the frame are yours. Tap pit { $pit } to pick up its shells.
    .done = Shells drop one by one, into your store but never theirs. Your turn ends in an empty pit.
lesson-sungka-again = Go again
    .ask = Make your very last shell land in your store. Count along to find the right pit.
    .miss = You need a pit with 4 shells that is 4 steps from your store.
    .done = A last shell in your store earns another turn!
lesson-sungka-relay = Keep going
    .ask = If your last shell lands on others, you pick them all up and sow on. Try pit { $pit }.
    .done = That is a relay. It works on both sides, and goes on until you end in an empty pit or your store.
lesson-sungka-capture = Capturing
    .ask = End in an empty pit of yours to capture the shells across from it. Catch the 8!
    .miss = Your last shell has to land in the empty pit D, across from the 8.
    .done = Got them! The 8 go to your store, and so does the shell that caught them.
lesson-sungka-lone = Nothing to catch
    .ask = { lesson-mancala-lone.ask }
    .done = With nothing to capture, your shell stays where it landed.
lesson-congkak-lone = A shell on its own
    .ask = { lesson-mancala-lone.ask }
    .done = There was nothing to capture, but your own shell still goes to your store.
lesson-sungka-together = Both at once
    .ask = A game starts with both players sowing at the same time. Choose pit { $pit }, and off you both go!
    .done = Whoever stopped first moves next. From then on you take turns.
lesson-sungka-end = Winning
    .ask = The game goes on until every pit is empty. Play pit { $pit }.
    .then = A player with no shells has to pass. Bring the last one home!
    .done = The fuller store wins, and that is yours!
lesson-congkak-end = Winning
    .ask = The game ends when one side’s pits are all empty. Play your last shell, in pit { $pit }.
    .done = The other player keeps the shells left on their side. The fuller store wins, and that is yours!

## Toguz Korgool

lesson-toguz-sow = Sowing
    .ask = The nine pits in the frame are yours. Tap pit { $pit } to sow its balls.
    .done = One ball always stays behind. The rest drop one by one, and never into a store.
lesson-toguz-single = A single ball
    .ask = Pit { $pit } has only one ball. Play it.
    .done = A single ball simply moves on to the next pit.
lesson-toguz-even = Even numbers
    .ask = Capture by making an even number on the other side with your last ball. Can you turn the 7 into 8?
    .miss = One ball stays behind, and the last has to land in their pit 3.
    .done = Eight is even, so the whole pit is yours!
lesson-toguz-tuzdyk = The tuzdyk
    .ask = Make exactly 3 on the other side with your last ball, and you win the pit itself. Find the move.
    .miss = Their pit 3 holds 2, so your last ball has to land there.
    .done = That pit is now your tuzdyk. You can have only one, and it is yours for good.
lesson-toguz-toll = A tuzdyk pays
    .ask = Their pit 3 is your tuzdyk. Find a move that drops a ball in it.
    .miss = Those balls ran out before they reached their pit 3.
    .done = Every ball that falls in your tuzdyk goes to your store, whoever sows it.
lesson-toguz-ninth = Never the ninth
    .ask = Play pit { $pit } to make 3 in the other player’s last pit.
    .done = The 3 stay where they are. The ninth pit can never be a tuzdyk.
lesson-toguz-twin = Never twins
    .ask = Your third pit is the other player’s tuzdyk. Play pit { $pit } to make 3 in their third pit.
    .done = The 3 stay again. The two tuzdyks can never have the same number.
lesson-toguz-win = Winning
    .ask = The first to store 82 balls wins. You have 75, so find the capture!
    .miss = Turn the 7 in their pit 3 into an even number.
    .done = That is more than half. You win!
lesson-toguz-atsyrau = Atsyrau
    .ask = The other player has one ball left. Capture it!
    .miss = Land your last ball on it, to make 2.
    .done = With nothing to move, they are in atsyrau and the game ends. You store all that is left.

## Bestemshe

lesson-bestemshe-sow = Sowing
    .ask = The five pits in the frame are yours. Tap pit { $pit } to sow its balls.
    .done = { lesson-toguz-sow.done }
lesson-bestemshe-single = A single ball
    .ask = { lesson-toguz-single.ask }
    .done = { lesson-toguz-single.done }
lesson-bestemshe-even = Even numbers
    .ask = Capture by making an even number on the other side with your last ball. Can you turn the 5 into 6?
    .miss = { lesson-toguz-even.miss }
    .done = Six is even, so the whole pit is yours!
lesson-bestemshe-odd = Odd numbers
    .ask = What if your last ball makes an odd number? Play pit { $pit } to make 3.
    .done = Nothing is captured, even though you made 2 on the way. Only the last ball counts.
lesson-bestemshe-win = Winning
    .ask = The first to store 26 balls wins. You have 22, so find the capture!
    .miss = Turn the 3 in their pit 2 into an even number.
    .done = { lesson-toguz-win.done }
lesson-bestemshe-atsyrau = Atsyrau
    .ask = { lesson-toguz-atsyrau.ask }
    .miss = Your last ball has to land in their pit 1, to make 2.
    .done = With no balls to move, they are stuck: that is atsyrau. You take all the rest, and win!

## Pallanguzhi

lesson-pallanguzhi-sow = Sowing
    .ask = The seven pits in the frame are yours. Tap pit { $pit } to pick up its seeds.
    .done = The seeds drop one by one, never into a store. The next pit after them is empty, so your turn ends.
lesson-pallanguzhi-relay = The next pit
    .ask = When your hand is empty, you pick up the seeds in the next pit and sow on. Try pit { $pit }.
    .done = That is a relay. It works on both sides, and goes on until the next pit is empty.
lesson-pallanguzhi-capture = Over the gap
    .ask = When the next pit is empty, you capture the pit just beyond it. Catch the 7!
    .miss = Your last seed has to land in pit G, just before the empty pit a.
    .done = Got them! You jumped the empty pit and took everything in the one beyond.
lesson-pallanguzhi-own = On your own side
    .ask = You can capture on your own side too. Play pit { $pit }.
    .done = Those 6 are safe in your store now, where nobody can take them.
lesson-pallanguzhi-cow = A cow
    .ask = A pit that grows to exactly 4 seeds is called a cow. Make one on your side!
    .miss = Pit B holds 3, so drop one more seed in it.
    .done = A cow on your side goes straight to your store, and the move carries on.
lesson-pallanguzhi-gift = Their cow
    .ask = What if you make a cow on the other side? Play pit { $pit } to find out.
    .done = A cow goes to the owner of the pit, whoever is sowing. Watch out for their 3s!
lesson-pallanguzhi-end = Winning
    .ask = The game ends when the player to move has no seeds. Capture their last two with pit { $pit }.
    .done = You keep the seeds left on your side. The fuller store wins, and that is yours!

## Nam-nam

lesson-namnam-sow = Sowing
    .ask = { lesson-oware-sow.ask }
    .done = The seeds drop one by one, never into a store. Your turn ends in an empty pit.
lesson-namnam-relay = Keep going
    .ask = If your last seed lands on others, you pick them all up and sow on. Try pit { $pit }.
    .done = That is a relay. It works on both sides of the board.
lesson-namnam-four = Fours
    .ask = Make 4 with your last seed, on either side, to capture them. Find the move.
    .miss = Pit b holds 3, so your last seed has to land there.
    .done = Four for you! That capture ends your turn.
lesson-namnam-passing = Fours on the way
    .ask = You can make a 4 in the middle of sowing, too. Play pit { $pit } and watch pit C.
    .done = A 4 made on the way goes to the pit’s owner. This one was on your side!
lesson-namnam-gift = Careful!
    .ask = Now play pit { $pit }, and watch the 3 on the other side.
    .done = You made that 4 on the way, in their pit. So it goes to them!
lesson-namnam-feed = Feeding
    .ask = { lesson-oware-feed.ask }
    .done = That is called feeding. If you cannot feed them, the game ends and you keep the seeds.
lesson-namnam-end = The last eight
    .ask = Only eight seeds are left. Capture four of them!
    .miss = { lesson-namnam-four.miss }
    .done = Whoever takes that four gets the last four too. The fuller store wins, and that is yours!

## Bao la Kujifunza, and then Bao la Kiswahili

lesson-bao-sow = Sowing
    .ask = The two rows in the frame are yours. Tap pit { $pit }, then an arrow to choose the way.
    .done = You sow round your own two rows, either way. A move needs a pit with two seeds or more.
lesson-bao-relay = Keep going
    .ask = If your last seed lands on others, you pick them all up and sow on. Sow { $pit } towards A4.
    .miss = That way ends in an empty pit, so tap A2 and then A3.
    .done = That is a relay. It goes on until your last seed falls in an empty pit.
lesson-bao-capture = Capturing
    .ask = Your inner row is the front row. End on seeds there to capture those facing them: play { $pit }.
    .done = You sow what you capture, from an end of your front row. Those end pits are the kichwa.
lesson-bao-must = You must capture
    .ask = If you can capture, you must. Find the pit in your back row that ends in A3.
    .done = The captured seeds came in at the kichwa that kept you going the same way.
lesson-bao-kimbi = The kimbi
    .ask = The pit next to each kichwa is a kimbi. Play { $pit } to capture at one.
    .done = A capture at a kimbi or kichwa comes in at that same end. It can turn you round!
lesson-bao-twice = Capture again
    .ask = Captured seeds can make a capture of their own. Find the move that captures twice.
    .done = Once a move has captured, every lap can capture again.
lesson-bao-takasa = Takasa
    .ask = A move with no capture is a takasa, and starts in the front row if it can. Sow { $pit } towards A3.
    .miss = Tap A1 and then A2, to stay in the front row.
    .done = Your relay ended facing 5 seeds, but took nothing. A takasa never captures.
lesson-bao-sixteen = Sixteen or more
    .ask = Pit { $pit } has enough to go right round and end facing seeds. Sow it either way.
    .done = No capture! A pit of 16 or more can only start a takasa.
lesson-bao-kichwa = A lone kichwa
    .ask = All your front row’s seeds are in one kichwa. Play { $pit }.
    .done = It has to go along the front row. You may not empty your own front row.
lesson-bao-win = Winning
    .ask = Empty the other player’s front row to win. Find the capture!
    .done = Bao hamna, you win! You also win if they have only single seeds left.
lesson-bao-namua = Namua
    .ask = Full Bao starts with 22 seeds in reserve, and each move brings one in. Tap { $pit } and choose a way.
    .done = Your new seed joined the pit, and you sowed them all. This part of the game is namua.
lesson-bao-namua-capture = Capturing in namua
    .ask = Add your seed to a front pit with seeds that faces seeds, and you capture at once. Find it.
    .done = From the four middle pits, you choose which kichwa the seeds come in at.
lesson-bao-house = The nyumba
    .ask = The square pit is your nyumba, or house. Sow { $pit } towards it.
    .miss = Tap A8 and then A7, to head for the house.
    .done = In namua, a takasa stops in a house of six or more. Your seeds stay safe at home.
lesson-bao-safari = Safari
    .ask = Capture at { $pit } and come in at A8. When you reach your house, go on safari!
    .miss = Tap A3, then A8, and then choose Safari.
    .done = After a capture you may stop in the house or sow it. Once sown, it is a house no more.
lesson-bao-tax = Taxing the house
    .ask = A takasa starts from a house of six or more only if the rest of the row is empty. Play { $pit }.
    .done = The house took your seed and gave up only two. It is still your house.
lesson-bao-singles = Without a house
    .ask = With your house gone, a takasa must use a pit of two or more if there is one. Find it.
    .done = Right! A single seed will only do when your front row has nothing bigger.
lesson-bao-mtaji = Mtaji
    .ask = With no reserve left, you play as in the first lessons: this is mtaji. Find the capture of 8.
    .done = The first capture in mtaji also ends both players’ houses.
lesson-bao-takasia = Takasia
    .ask = Sow { $pit } towards A7. You will threaten just one pit, and they will have no capture.
    .miss = Tap A4 and then A5, to line up against pit a3.
    .done = Takasia! On their next move they may not sow that pit, and a relay stops if it ends there.

## The short games between Bao’s lessons. `.done` follows a win.

lesson-bao-game-capture = Game: your first win
    .ask = Time for a real game, with a big head start. Capture until their front row is empty!
    .done = You won a game of Bao! The next lessons have more ways to capture.
lesson-bao-game-takasa = Game: capture and takasa
    .ask = Play another short game. Look for moves that capture twice, and empty their front row.
    .done = Another win! You can already play most of the game.
lesson-bao-game-kujifunza = Game: a closer fight
    .ask = They have more seeds this time. Keep your own front row safe while you empty theirs.
    .done = Well played! That was the learners’ game, and now comes full Bao.
lesson-bao-game-house = Game: with a house
    .ask = Play a short game of namua. You have a house and they do not, so empty their front row!
    .done = You won at full Bao! Only a few rules are left.
lesson-bao-game-mtaji = Game: into mtaji
    .ask = Your reserve is nearly gone, so namua will soon turn into mtaji. Play on and win!
    .done = Bao hamna! There is just one more rule to learn.

## Omweso

lesson-omweso-set-up = Setting up
    .ask = First, each player spreads 32 seeds over their two rows as they like. Tap Set up for the usual way.
    .done = Four in each back pit is a safe start. In a game you can move them about first.
lesson-omweso-sow = Sowing
    .ask = Play any pit of yours with two seeds or more. Tap pit { $pit }.
    .done = You sow anticlockwise round your own two rows. Your turn ends in an empty pit.
lesson-omweso-relay = Keep going
    .ask = { lesson-namnam-relay.ask }
    .done = { lesson-bao-relay.done }
lesson-omweso-capture = Capturing
    .ask = End on seeds in your front row, in line with two of their pits that both hold seeds. Play { $pit }.
    .done = You capture both pits! Those seeds are sown again from where that lap began.
lesson-omweso-reverse = Going backwards
    .ask = From A1, A2, B1 and B2 you may sow backwards, if that captures. Tap { $pit } and choose Reverse.
    .miss = Tap B2 and then B1, to go backwards.
    .done = That is a reverse capture. You can make one in the middle of a relay, too.
lesson-omweso-win = Winning
    .ask = A player with only single seeds cannot move. Play { $pit } to capture their last full pits.
    .done = They have no move left, so you win!
lesson-omweso-heads = Two heads
    .ask = You also win by capturing at both ends of the board in one move. Start with a capture at A8!
    .miss = Find the pit whose last seed lands in A8.
    .done = That is “two heads”, or emitwe-ebiri. It wins on the spot!
lesson-omweso-akawumbi = Akawumbi
    .ask = The grandest win captures all eight columns in one move. Tap { $pit }, and choose Reverse every time.
    .miss = Choose Reverse all three times.
    .done = Akawumbi, every column in one move!

## Ô ăn quan

lesson-oanquan-sow = Either way
    .ask = The five squares in the frame are yours. Tap square { $pit }, then an arrow to choose the way.
    .done = The stones drop one by one. Two empty squares came next, and that ends your turn.
lesson-oanquan-relay = Keep going
    .ask = When your hand is empty, you pick up the next square and sow on. Sow { $pit } towards B.
    .miss = Tap A, and then the arrow on B.
    .done = Your stone fell in B, so you picked up C. It is always the next square that counts!
lesson-oanquan-capture = Jump and capture
    .ask = If the next square is empty, you capture the one beyond it. Can you capture the 6?
    .miss = Your last stone has to land in C, with the empty D next.
    .done = You jumped over the empty square and took all 6. It works on both sides of the board.
lesson-oanquan-chain = A chain
    .ask = Empty, full, empty, full: you capture every full one! Find the move that captures twice.
    .miss = Drop your last stone in F, with the empty square a next.
    .done = Two captures in one move! A chain goes on for as long as the pattern does.
lesson-oanquan-halt = The mandarin’s square
    .ask = The half circles belong to the big stones, the mandarins. Sow { $pit } towards E.
    .miss = Tap D, and then the arrow on E.
    .done = You can never pick up a mandarin square. If it comes next and is not empty, your turn ends.
lesson-oanquan-mandarin = Catch a mandarin
    .ask = A mandarin is worth 10, and is captured like any other stone. Find the move!
    .miss = Your last stone has to land in D, with the empty E next.
    .done = The mandarin and the 3 stones beside it make 13 points!
lesson-oanquan-refill = An empty row
    .ask = The other player has only one square with stones. Capture it, and watch their row.
    .miss = { lesson-oanquan-chain.miss }
    .done = An empty row gets five stones from its owner’s store. They had only 2, so they owe you 3.
lesson-oanquan-end = The end
    .ask = The game ends when both mandarin squares are empty. Capture the last mandarin!
    .miss = Your last stone has to land in B, with the empty A next.
    .done = You each take the stones left in your own row. The higher score wins, and that is yours!
