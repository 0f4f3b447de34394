# The games on the device, files, and sharing.

## My games

library = My games
library-part = Show
library-games = Games
library-record = Results
library-files = Import and backup
library-search = Find a game or player
library-reading = Reading your games…
library-empty = No games yet. Each game you play is kept here, finished or not.
library-count = { $count ->
    [one] { $count } game.
   *[other] { $count } games.
}
library-found = { $count } of { $total } games.
library-more = Show more
library-moves = { $count ->
    [one] { $count }{"\u00A0"}move
   *[other] { $count }{"\u00A0"}moves
}
library-computer = Computer, level { $level }
library-by-link = By link
library-turn = { Whose } turn
library-invited = Invitation, not yet answered
# Marks a game that was split off from another with the same beginning.
library-fork = Other version, ending { move }
library-unfinished = Unfinished
library-drawn = Drawn
library-won = { player } won
library-players = { $south } – { $north }
library-score = { $one }–{ $two }
library-options = Options for { $title }
library-title = Title of this game
library-review = Review
library-explore = Explore openings
library-export = Export
library-export-found = Export these { $count }
library-exporting = Exporting…
library-delete = Delete
library-deleted = Deleted: { $title }
library-game = Game
library-opponent = Against
library-wins = Won
library-draws = Drawn
library-losses = Lost
record-unaided = Unaided games
record-apart = With help, or from a set-up position
library-no-record = Finish a game against the computer or a friend, and your results will be here.
library-unavailable = This browser’s storage is blocked or full, so your games cannot be read or kept here.
library-forked = My games holds another version of this game, perhaps from another tab. Both are kept.
library-damaged = A stored game could not be read, and has been set aside. The others are unharmed.
library-gone = That game is no longer here. Another tab may have deleted it.
library-deleted-elsewhere = The game that was here has been deleted in another tab.
library-set-aside = { $count ->
    [one] { $count } damaged game is set aside.
   *[other] { $count } damaged games are set aside.
}
library-newer = { $count ->
    [one] { $count } game needs a newer version of this page.
   *[other] { $count } games need a newer version of this page.
}

## Files

import = Import
import-about = Oware OGN, PlayOK or bare Toguz notation, a Bao transcript, or a file from this game. You can also drop a file on the page.
import-pick = Open a file
import-paste = Paste a record or a link
import-open-pasted = Open the text
import-pasted = Pasted text
import-reading = Reading…
import-add = Add to My games
import-adding = Adding to My games…
import-added = All are in My games.
import-only-faults = Faults
import-all = All
import-close = Close this file
# A game of a file, by its place there.
import-row = { $number }. { $title }
import-unreadable = Cannot be read
import-refused = “{ $name }” cannot be opened.
# The first fault of a file stands between these two.
import-faulty = Game { $number }.
import-kept = { $more ->
    [0] What is legal is kept.
    [one] What is legal is kept. { $more } more game has a fault.
   *[other] What is legal is kept. { $more } more games have faults.
}

# A collection is an imported file of many games, which is kept apart from My games.
collections = Collections
collection-games = { $count ->
    [one] { $count } game
   *[other] { $count } games
}
collection-name = Name of this collection
collection-remove = Remove
collection-removed = Removed: { $name }
collection-gone = That collection is no longer here. Another tab may have removed it.
# One of the next two, or library-unavailable, follows this.
collection-not-kept = The collection could not be kept on this device.
collections-full = There is room for { $count } collections, and { $megabytes } MB in all. Remove one, and try again.
collections-newer = The collections need a newer version of this page.

files-busy = Another file is being taken in. Try again when that is done.
files-skipped = { $count ->
    [one] Only the first file was opened. Drop the other on its own.
   *[other] Only the first file was opened. Drop the other { $count } one at a time.
}
file-too-large = That file is too large. The limit is { $records } MB for records, and { $backup } MB for a backup.
file-not-text = That is not a text file, so it holds no game record.
file-empty = There is nothing to open: the file or text is empty.
file-unreadable = The browser could not read that file.

# What the record of a game says was on the clock after a move.
record-clock = Time left: { $time }.

# $problem is one or two whole sentences.
fault = Line { $line }: { $problem }
fault-unrecognised = There is no game in it in a known format: OGN, PlayOK, Toguz notation, a Bao transcript or MGN.
fault-newer = This record needs a newer version of this page.
fault-variation = Move { $number } of a variation, “{ $token }”, is illegal.
fault-mismatch = Move { $number } is written “{ $written }”, but playing that pit gives “{ $played }”.
fault-numbering = The number { $found } stands where { $expected } is due, so moves are missing or doubled.
fault-unclosed = “{ $text }” is never closed.
fault-stray = “{ $text }” is out of place.
fault-result = The result is given as “{ $written }”, but the game ends “{ $played }”.
fault-side-by-side = Two games stand side by side. Put one below the other, and try again.
fault-diagram = A diagram was skipped that may hide a move or show another start. Check the game against it.
fault-arrows = In a namua capture, “<” and “>” can be read in two ways, and the result does not tell which. They were taken for the kichwa where the seeds enter.
fault-too-long = A game holds at most { $moves } moves, { $tags } tags and { $notes } comments.
fault-too-deep = Variations can lie at most { $depth } deep within each other.
fault-too-many-games = A file holds at most { $games } games. The rest are not read.

backup = Backup
backup-about = One file with all your games, collections, settings, house rules and progress. Restoring adds to what is here, and removes nothing. Keep it private: whoever has it can move in your online games.
backup-write = Back up
backup-restore = Restore
backup-writing = Writing the backup…
backup-written = Your backup is called { $name }.
backup-restoring = Restoring…
backup-partial = This browser would not read My games, so the backup lacks them. It has only the games that could not be saved.
backup-restored = Restored. Games in the backup: { $games }. New to this device: { $added }.
backup-collections = Collections in the backup: { $count }.
backup-lacks-collections = The collections could not all be read, so the backup lacks some.
backup-lacks-settings = This browser would not read your settings, house rules and progress, so the backup lacks them.
backup-unreadable = This backup could not be read: it is cut short, or another program has rewritten it. Nothing was changed.
backup-newer = This backup needs a newer version of this page. Nothing was changed.
backup-damaged = { $count ->
    [one] { $count } entry in the backup could not be read, and was left out. The rest is restored.
   *[other] { $count } entries in the backup could not be read, and were left out. The rest is restored.
}
backup-left-out = { $count ->
    [one] { $count } entry in the backup needs a newer version of this page, and was left out.
   *[other] { $count } entries in the backup need a newer version of this page, and were left out.
}

one-file = Download the game as one file

## Sharing

share = Share
share-subject = What should the link open?
share-turn = Your move
    .about = Your friend sees your move played, answers it, and sends a link back.
share-game = Game
    .about = The whole game so far, move by move.
share-puzzle = Puzzle
    .about = This puzzle from its start, for someone else to solve.
share-position = Position
    .about = The board as it stands, to play on from here.
share-rules = Rules
    .about = A new game by these rules.
share-no-position = The board cannot be shared as it stands.
share-link = Link
share-send = Send link
share-copy = Copy link
share-record = As a record
share-export = Save as a file
share-copy-record = Copy as text
share-without-notes = A link leaves out comments and side lines. A file has them all.
share-other-format = A .{ $ending } file cannot hold these comments and side lines, so this is a .mgn file. Other programs may not read it.
share-copied = Copied.
share-turn-copied = Link copied. Paste it into a message to your friend.
share-text-not-copied = The browser would not copy it.
share-not-copied = The browser would not copy it. Select the link and copy it yourself.
share-from-file = This copy of the game is a file, so others cannot click the link. They can paste it into their own copy.

## A friend by link

new-game-friend = Friend by link
    .about = Play your turn, then send the link. No account is needed.
friend-send = Send your move
friend-invite = Send the invitation
friend-send-offer = Send your offer
friend-send-result = Send the result
friend-waiting = { Whose } turn. Send them the link, and open the one they send back.
friend-seen = You have opened that link before. Here is the game as it stands now.
friend-offer-stands = That link does not accept your offer, so the game goes on.
friend-over-here = This game ended before your friend’s last move. Send them the result.
friend-ending-refused = That link ends the game in a way that you have not agreed to, so it goes on here.
friend-older = That link is older than your copy of this game. Here is the game as it stands now.
friend-own-link = That is a link you made for your friend. Here is your own side of the game.
friend-played-for-you = This link includes moves for your side that were not made on this device.
friend-contradicts = { $number ->
    [0] That link contradicts your copy of this game: its rules or start differ. This is your copy.
   *[other] That link contradicts your copy of this game at move { $number }. This is your copy.
}
friend-follow = Play on from the link, and keep this copy
