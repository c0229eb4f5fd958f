## The kinds of sitting, and which puzzles each has.

title-puzzles = Puzzles
title-bookmarks = Bookmarks
title-mistakes = Mistakes
title-today = Today
today-put-off = Put off until their packs are found again: { reviews-in-words }.
title-drill = Drill
title-drill-of-theme = Drill: { $name }
title-own-packs = Your packs
placement-welcome = A few puzzles will show where to start. If one is new to you, skip it with >.

## Three minutes against the clock.

rush-fouls = Rush: fouls
    .description = Renju's forbidden moves, from the chapter Renju fouls.
    .bare = fouls
rush-forks = Rush: forks
    .description = Two threats with one stone, from the chapter Forks.
    .bare = forks
rush-mixed = Rush: mixed
    .description = Short puzzles of all kinds, from the easiest up.
    .bare = mixed
rush-penalty = That cost { $count } seconds.
rush-status = { $score } solved · { $time }

## A run of puzzles, served one at a time.

sitting-review = Review: { $title }
sitting-bookmarked = { $title } ★
number-of-total = { $number } of { $total }
rating-changed = Your rating: { $rating } ({ $change }).
rating-of-puzzle = Puzzle: { $rating }.
rules-change = The rules are now *{ $rules }*.
sitting-from-game = From your game: { $title }
placement-question = Question { $number }
rating-ignores-retry = Your rating goes by the first try.
rating-so-far = Your rating so far: { $lowest } to { $highest }.

## The end of a sitting: how it went, and what to do next.

sitting-unanswered = No puzzle was answered, and there are no more in this sitting.
sitting-solved = You solved { $count } of { $total } at the first try.
sitting-rating = Your rating went from { $start } to { $end }.
rush-personal-best = Time! You solved { $score }: a personal best.
rush-over = Time! You solved { $score }. Your best is { $best }.
test-passed = You have passed the test, with { $count } of { $total }.
test-failed = You solved { $count } of { $total } unaided, and { $number } pass the test. It will come again, with other puzzles.

## Picks library puzzles by task, theme, ruleset and difficulty.

browser-any = any
browser-drill = Drill ten of these
    .description = Chosen to suit your level.
browser-task = Task
browser-theme = Theme
browser-difficulty = Difficulty
browser-pick-one = Or pick one, by rating
browser-puzzle = { $rules }, { $id }
browser-solved = { $count } of { $total } solved

## The ways to practise other than browsing.

practice-today = Reviews and new puzzles
    .description = Reviews that are due, then new puzzles near your level.
practice-due = { $count } due
practice-mistakes = Retry my mistakes
    .description = Puzzles whose last try went wrong, turned and mirrored.
practice-bookmarks = Bookmarks
    .description = Press * on any puzzle to keep it here.
practice-best = best { $best }
key-start = start
practice-none-yet = There are none yet.

## How a sitting went, and the menu after it.

sequel-missed = Retry the { $count-word } you missed
    .description = Turned and mirrored, so look afresh.
sequel-rush = Rush again
sequel-more = Some more
sequel-lesson = Take lesson { $number }
sequel-weakest = Drill your weakest theme
sequel-leave = That is enough for now
title-summary = Summary
summary-what-next = What next?
summary-choose-first = Choose with the arrows first, or press Esc to leave.

## A sitting of puzzles.

key-remove-bookmark = remove bookmark
key-bookmark = bookmark
rush-correct = Correct.

## Reading: wins by fours whose stones stay hidden.

title-reading = Reading
    .description = Win by fours in your head. The stones that are played stay hidden until the end.
reading-hidden =
    { $count ->
        [0] The stones that are played stay hidden until the end.
       *[other] { $count } stones have been played, and are hidden.
    }

## The books of puzzles.

title-shelf = Books
    .description = Graded runs of puzzles, each on one idea, to work through in order.
shelf-volume = { $name } { $number }
shelf-span = { $name } to { $title }
shelf-level = Level: { $name }.
