## `who-wins`: how one move fares under each ruleset.

choice-wins-always = It wins under all three
    .statement = it wins under all three.
choice-white-overline = It wins in freestyle and Renju; in exact five play goes on
    .statement = it wins in freestyle and Renju; in exact five play goes on.
choice-black-overline = It wins in freestyle, loses in Renju; in exact five play goes on
    .statement = it wins in freestyle, loses in Renju; in exact five play goes on.
choice-loses-in-renju = It loses in Renju; otherwise play goes on
    .statement = it loses in Renju; otherwise play goes on.
choice-play-goes-on = Play goes on under all three
    .statement = play goes on under all three.
prompt-who-wins = { $side } plays { $at }. What happens under each ruleset?
lack-over-under-other-rules = under one of the rulesets the game is already over
under-rules-wins = { $rules }: { $point } makes { $made } and wins.
under-rules-loses = { $rules }: { $point } makes { $foul }, so Black loses.
under-rules-goes-on = { $rules }: { $point } makes { $made }, and play goes on.
choice-as-statement = { $label-statement }
task-who-wins = Who wins?
    .idea = Count the longest row that the stone makes. Then, for Black in Renju, look for two fours or two open threes.
