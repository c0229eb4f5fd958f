## A lesson, step by step, and what to do after it.

demo-other-point = Not { $point }, this time: the example goes on at { $wanted }.
lesson-game-over = This game is already over.

## The list of lessons.

course-finished = { $count } of { $total } finished

## The glossary and rules reference: a list to search, and one entry at a time.

glossary-cell = { $title }: { $label }
key-other-entries = other entries
key-take-lesson = take its lesson
title-glossary = Glossary
nothing-matches = Nothing matches.
glossary-search-waiting = Search › type a word
glossary-search = Search › { $typed }_
key-read = read

## The first screen. Its first row is the best thing to do next.

title-course = Course
    .description = From five in a row to Renju's fouls.
home-puzzles = Puzzles
    .description = By task, theme, rules and difficulty.
title-practice = Practice
    .description = Mistakes, hard fouls, or a rush.
home-play = Play a game
    .description = Against the computer or a friend.
title-my-games = My games
    .description = Resume, review and export them.
title-analysis-board = Analysis board
    .description = Open games, try moves, ask why.
title-progress = Progress
    .description = Your rating, themes and days.
home-glossary = Glossary and rules
    .description = Terms, rulesets and questions.
title-settings = Settings
    .description = Colours, symbols and the coach.
home-quit = Quit
    .description = { "" }
home-today = Today's training
    .description = Reviews, then puzzles at your level.
home-due =
    { $count } { $count ->
        [one] review
       *[other] reviews
    } due
home-continue-lesson = Continue lesson { $number }
home-start-lesson = Start lesson { $number }
home-resume = Resume your game
    .description = Pick it up where you left it.
home-streak = { $count }-day streak
home-rating = Rating { $rating }
title-home = Gomoku tutor
home-motto = Learn Gomoku and Renju
key-quit = quit

## A lesson's pages, and the menu at its end.

after-next-lesson = Next lesson
after-drill = Drill it
    .description = Ten puzzles on what you just learned.
after-play = Play on from here
    .description = Finish this position as a real game.
after-leave = Leave the lesson
key-play-it = play it
key-next-move = next move
lesson-finished = Lesson finished
key-last-step = last step
key-skip = skip
key-previous = previous
