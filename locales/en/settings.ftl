## The learner's preferences.

setting-colours = Colours
    .description = Auto follows the terminal, and NO_COLOR.
setting-background = Background
    .description = Name your terminal's background for the clearest text.
setting-palette = Palette
    .description = Colour-blind uses blue and orange for green and red.
setting-symbols = Symbols
    .description = Choose ascii if the board looks stretched or garbled.
setting-stones = Stones
    .description = Fit lets the board grow with the window.
setting-numbers = Move numbers
    .description = Numbers on the stones of a game.
setting-threats = Threat overlay
    .description = Marks fours, open threes and forbidden points in a game.
setting-coach = Coach
    .description = Warns before a move that allows a forced loss or passes up a forced win.
setting-strict = Strict fouls
    .description = On, a forbidden move is played and loses. Off, it is stopped and explained.
setting-thinking = Thinking time
    .description = The longest that the computer takes over a move.
value-auto = auto
value-truecolour = truecolour
value-indexed-colours = 256
value-sixteen-colours = 16
value-no-colours = none
value-dark = dark
value-light = light
value-unicode = unicode
value-ascii = ascii
value-standard = standard
value-colour-blind = colour-blind
value-fit = fit
value-small = small
value-off = off
value-on = on
value-usual-time = 0.8 s
value-long-time = 2 s
value-longest-time = 5 s
value-short-time = 0.2 s
setting-round = Daily round
    .description = How long it is meant to take. A change counts from the next round.
setting-motion = Motion
    .description = Whether a line of play appears a move at a time.
value-for-beginners = for beginners
value-usual-round = 10 minutes
value-long-round = 20 minutes
value-longest-round = 30 minutes
value-short-round = 5 minutes

## Preferences, beside a board that shows their effect.

settings-display = Display
settings-games = Games
settings-learning = Learning
